//! Runs the interactive maze: reads keys, and redraws.

use std::io::{self, IsTerminal, Write};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use serde::Deserialize;
use unriddle::maze::{Grid, Method};
use unriddle::{Budget, Cell, Code, Error, Export, Maze, Puzzle, Search, Verb};

use super::animation::{Animation, Origin};
use super::own;
use super::screen::Screen;
use crate::arguments::Invocation;
use crate::files::{Name, NewFile};
use crate::input::Input;
use crate::{ending, report, saved};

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

/// Shows new mazes, or for `solve` the one in `inputs`. Each new maze is written to the output file, if there is one, when it is first shown.
pub fn play(invocation: &Invocation, inputs: &[Input], sources: &[Input]) -> Result<(), Error> {
    let Invocation { request, file, .. } = invocation;
    let budget = invocation.timeout.into_iter().fold(Budget::unlimited(), Budget::with_timeout);
    let own = (request.verb == Verb::Solve).then(|| own::read(request, inputs, &budget)).transpose()?;
    let is_square = match &own {
        Some(maze) => maze.walls().grid() == Grid::Square,
        None => {
            request.kind.as_deref() == Some(Maze::KIND.name)
                && request.settings::<Maze>()?.grid == Grid::Square
        }
    };
    // Where a maze is piped in, the keys come from the terminal itself.
    let has_keys = io::stdin().is_terminal() || matches!(inputs, [Input::Standard]);
    if !is_square {
        let refusal = Code::Unsupported.error("--interactive shows square mazes only");
        return Err(refusal.with_advice("solve --trace -o search.html plays the search of any maze"));
    } else if !io::stdout().is_terminal() || !has_keys {
        return Err(Code::Io.error("--interactive needs a terminal"));
    } else if file.is_some() && request.format.is_none() {
        return Err(
            Code::Missing.error("with --interactive, -o needs a --format, or a name that ends in .hex")
        );
    }
    file.as_ref().map(|path| ending::content(path, request, invocation.form)).transpose()?;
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
    let mut animation = keep(match own {
        Some(maze) => Animation::of(maze),
        None => Animation::new(request.settings::<Maze>()?, request.seed, request.first, &budget)?,
    })?;
    if animation.origin.is_none() {
        let method = request.options.get("method").and_then(|word| Method::deserialize(word).ok());
        animation.choose_method(method.unwrap_or_default())?;
        animation.search();
    }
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
            KeyCode::Char(key @ ('n' | 'a')) => {
                match animation.next(key == 'a', &budget).map(|next| next.and_then(keep)) {
                    None => {}
                    Some(Ok(next)) => animation = next,
                    Some(Err(error)) => {
                        animation.notes = vec![report::printable(&error.message().worded(&report::flag))]
                    }
                }
            }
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
    if let Some(Origin { seed, index, algorithm, .. }) = animation.origin {
        report::note(format_args!("the last maze was --seed {seed} --first {index} --algorithm {algorithm}"));
    }
    file.iter().for_each(|path| report::note(format_args!("wrote {}", path.display())));
    Ok(())
}

/// Waits for a key, or for the next frame of an animation.
fn next_key(animation: &mut Animation) -> io::Result<Option<KeyEvent>> {
    if animation.is_animating() && !event::poll(animation.frame)? {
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
