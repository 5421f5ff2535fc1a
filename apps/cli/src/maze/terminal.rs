//! Runs the interactive maze: reads keys, and redraws.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use unriddle::maze::Grid;
use unriddle::{Budget, Cell, Code, Error, Export, Maze, Puzzle, Search};

use super::animation::Animation;
use super::screen::Screen;
use crate::arguments::Invocation;
use crate::files::{Name, NewFile};
use crate::input::Input;
use crate::{ending, report, saved};

const FRAME: Duration = Duration::from_millis(25);
/// Every step of the carving and of a search is kept, to be animated.
const MOST_CELLS: usize = 1_000_000;
const SCROLL: usize = 4;

/// The terminal in raw mode, until this is dropped.
struct RawMode;

impl RawMode {
    fn new() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let raw_mode = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(raw_mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Each maze is written to the output file, if there is one, when it is first shown.
pub fn play(invocation: &Invocation, sources: &[Input]) -> Result<(), Error> {
    let Invocation { request, file, .. } = invocation;
    if request.kind.as_deref() != Some(Maze::KIND.name) || request.settings::<Maze>()?.grid != Grid::Square {
        return Err(Code::Unsupported.error("--interactive shows square mazes only"));
    } else if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
        return Err(Code::Io.error("--interactive needs a terminal"));
    } else if file.is_some() && request.format.is_none() {
        return Err(
            Code::Missing.error("with --interactive, -o needs a --format, or a name that ends in .hex")
        );
    }
    file.as_ref().map(|path| ending::content(path, request, invocation.form)).transpose()?;
    let budget = invocation.timeout.into_iter().fold(Budget::unlimited(), Budget::with_timeout);
    let keep = |animation: Animation| {
        if animation.visits.len() > MOST_CELLS {
            return Err(Code::Limit.error(format!("--interactive shows at most {MOST_CELLS} cells")));
        }
        if let Some((path, format)) = file.as_ref().zip(request.format.as_ref()) {
            let exported = animation.maze.export(format, &mut Search::new(&budget))?;
            saved::save_export(&exported, NewFile::create(path, Name::Given, sources)?)?;
        }
        Ok(animation)
    };
    let mut animation =
        keep(Animation::new(request.settings::<Maze>()?, request.seed, request.first, &budget)?)?;
    let mut screen = Screen {
        columns: 0,
        lines: 0,
        has_colour: report::has_colour(&io::stdout()),
        scroll: Cell::new(0, 0),
    };
    let broken = |cause: io::Error| Code::Io.error(format!("the terminal failed: {cause}"));
    let raw_mode = RawMode::new().map_err(broken)?;
    loop {
        redraw(&mut screen, &animation).map_err(broken)?;
        let Some(key) = next_key(&mut animation).map_err(broken)? else { continue };
        let Cell { row, column } = &mut screen.scroll;
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => break,
            KeyCode::Char('q') | KeyCode::Esc => break,
            KeyCode::Char(key @ ('n' | 'a')) => match animation.next(key == 'a', &budget).and_then(keep) {
                Ok(next) => animation = next,
                Err(error) => {
                    animation.notes = vec![report::printable(&error.message().worded(&report::flag))]
                }
            },
            KeyCode::Char('p') => animation.toggle_route(),
            KeyCode::Char('c') => animation.palette += 1,
            KeyCode::Char('g') => animation.carve(),
            KeyCode::Char('s') => animation.search(),
            KeyCode::Char('m') => animation.change_method(),
            KeyCode::Up => *row = row.saturating_sub(SCROLL),
            KeyCode::Down => *row += SCROLL,
            KeyCode::Left => *column = column.saturating_sub(SCROLL),
            KeyCode::Right => *column += SCROLL,
            _ => {}
        }
    }
    drop(raw_mode);
    report::note(format_args!(
        "the last maze was --seed {} --first {} --algorithm {}",
        animation.seed, animation.index, animation.algorithm
    ));
    file.iter().for_each(|path| report::note(format_args!("wrote {}", path.display())));
    Ok(())
}

/// Waits for a key, or for the next frame of an animation.
fn next_key(animation: &mut Animation) -> io::Result<Option<KeyEvent>> {
    if animation.is_animating() && !event::poll(FRAME)? {
        animation.advance();
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(key) if !key.is_release() => Some(key),
        _ => None,
    })
}

fn redraw(screen: &mut Screen, animation: &Animation) -> io::Result<()> {
    let ((columns, lines), mut frame) = (terminal::size()?, Vec::new());
    (screen.columns, screen.lines) = (columns.into(), lines.into());
    for (number, line) in (0..).zip(screen.draw(animation)) {
        queue!(frame, cursor::MoveTo(0, number), terminal::Clear(terminal::ClearType::CurrentLine))?;
        frame.extend(line.as_bytes());
    }
    queue!(frame, terminal::Clear(terminal::ClearType::FromCursorDown))?;
    let mut out = io::stdout().lock();
    out.write_all(&frame).and_then(|()| out.flush())
}
