// What the engine sends and takes, and what the page keeps.

/**
 * @typedef {[number, number]} Pair
 * @typedef {{ puzzle: string, attempt: string, colours: number[][] }} Game
 * @typedef {[number, number, number]} Placed A row, a column and a value.
 * @typedef {"tint" | "line" | "print" | "answer" | "mark"} Layer
 * @typedef {{ path: string, width: number, dashes?: Pair }} Path
 * @typedef {{ text: string, x: number, y: number, size: number, bold: boolean }} Lettering
 * @typedef {{ layer: Layer, ink: string } & (Path | Lettering)} Part
 * @typedef {{ room: Pair, parts: Part[] }} Numbering The numbers of rows and columns, and how far out they reach.
 * @typedef {[number, number, number, number]} Area An x, a y, a width and a height.
 * @typedef {{ columns: number, rows: number, board: Area, parts: Part[], numbering?: Numbering }} Drawing The board is without the clues beside it.
 * @typedef {{ place: Pair, centre: Pair, outline?: string, label: string }} Target
 * @typedef {{ url: string, border: number }} Photo It shows so many cells on every side of its board.
 * @typedef {{ readings: number[][], url: string }} Shot One face of a cube.
 * @typedef {{ game: Game, doubts: Pair[], notes: string[], isFlipped: boolean, photos: Pair[] }} JoinedFaces Each face has a shot's number and its quarter turns.
 * @typedef {{ game: Game | null, doubts: Pair[], photo: Photo | null, page?: string | null }} Opening
 * @typedef {{ text: string, proof: { depth: number, text: string }[] }} Passage
 * @typedef {{ title: string | null, drawing: Drawing, passage: Passage }} Panel
 * @typedef {{ url: string, width: number, height: number }} Picture
 * @typedef {{ move: string, axis: number[], layers: number[], quarters: number, stickers: string, sentence: string }} Turn
 * @typedef {{ moves: string, text: string, piece?: string[] }} Instruction
 * @typedef {{ name: string, goal?: string, target?: string, instructions: Instruction[] }} Stage A stored one may have no goal.
 * @typedef {Record<string, string>} Options
 * @typedef {{ signal?: AbortSignal, tell?: (progress: { text: string | null, done: number | null }) => void }} Job
 * @typedef {(signal: AbortSignal, argument: string) => Promise<Node[]> | Node[]} Screen
 */

/**
 * @typedef {object} Touch
 * @property {string} tool
 * @property {string | null} [set]
 * @property {Pair} [place]
 * @property {Pair} [at]
 * @property {Pair[]} [also]
 * @property {Pair} [towards]
 * @property {boolean} [starts_drag]
 * @property {boolean} [is_dragged]
 * @property {Pair} [from]
 * @property {string} [after]
 * @property {Placed[]} [places]
 * @property {Placed[]} [eliminates]
 */

/**
 * @typedef {object} Standing What the rules say of a grid's cell.
 * @property {number} [value] 0 if it has only notes or a cross, and absent if it is blank.
 * @property {number} [likeness] Its value, where cells with the same one are picked out.
 * @property {number[]} houses
 * @property {number[]} [sums]
 * @property {number[]} [area] The x, y, width and height of a clue that is longer than its target.
 * @property {boolean} [clashes]
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {"key" | "note" | "brush" | "ruler" | "pawn" | "drag" | "button" | "hint"} kind
 * @property {string} label
 * @property {string | null} face What its key shows in place of the label.
 * @property {string[]} keys
 * @property {number[] | null} colour
 * @property {number | null} left How many more of what it places are needed.
 * @property {boolean | null} [isOn] If it is a switch.
 * @property {string | null} [set]
 */

/**
 * @typedef {object} ToolSet An editor's tools that are out at one time.
 * @property {string} name
 * @property {string | null} advice
 * @property {boolean} leads Whether it is out at the start, unless an earlier one is.
 * @property {Pair[]} stops The places of the clues that it types, in order.
 * @property {string | null} onwards The label of the key that goes on to the next of those.
 */

/**
 * @typedef {object} GameView
 * @property {Game} game
 * @property {Game} question What a check, a hint or a solution is asked about.
 * @property {string} caption
 * @property {string} [variety] The one whose form makes more like it.
 * @property {string | null} rules
 * @property {string | null} fault
 * @property {string | null} toDo What is still to be entered, if that is the fault.
 * @property {Drawing} drawing
 * @property {Target[]} targets
 * @property {Tool[]} tools
 * @property {string} advice
 * @property {boolean} isFinished
 * @property {Standing[]} [cells] In a grid's play, one for each target.
 * @property {{ name: string, combinations: string[] }[]} [sums] There, its cages or runs.
 * @property {Pair} [progress] How much is placed, and how much a solution has.
 * @property {Pair[]} [blanks] In an editor, the centres of the cells where a number may be printed or the player's.
 * @property {{ sides: number[], mayBeOblong: boolean, advice: string | null }} [emptySizes] Those of the empty grids like it.
 * @property {ToolSet[]} [toolSets] In a grid's editor.
 * @property {boolean} [isPlain] There, whether it has none of the further rules that its kind may have.
 * @property {string | null} [perhapsToDo] There, what most such puzzles would have, though the rules do not ask for it.
 * @property {Walk} [walk]
 * @property {boolean} [isEditable] Whether a maze is small enough for the editor.
 * @property {string} [howToHold] In a cube's editor.
 * @property {number} [suspects] There, how many stickers are ringed because no real cube has them.
 * @property {string} [start] A cube's stickers before its turns.
 * @property {Turn[]} [turns]
 */

/**
 * @typedef {object} Walk The route in a maze, which is drawn over its walls.
 * @property {string} attempt
 * @property {string} course SVG path data.
 * @property {Pair} here
 * @property {string} label The ways on.
 * @property {Pair | null} waiting The arrow that has two ways here, and waits for another to pick one.
 * @property {Pair[]} fork Where those lead.
 * @property {boolean} isFinished
 */

/**
 * @typedef {object} View
 * @property {Drawing | null} drawing
 * @property {Picture | null} picture
 * @property {Passage[]} prose
 * @property {string[]} items What one solution of a list is made of.
 * @property {Panel[]} panels
 * @property {string | null} footer
 */

/**
 * @typedef {object} Answer The keys of the command's JSON, and what there is to show.
 * @property {"ok" | "unsolvable" | "invalid" | "timeout"} status
 * @property {string} [kind]
 * @property {string} [message]
 * @property {string} [code]
 * @property {string[]} [notes]
 * @property {View} [view]
 * @property {Opening} [opening]
 * @property {import("./search/player.js").Recording} [recording]
 * @property {string} [puzzle]
 * @property {string} [technique] That of the step to practise.
 * @property {string} [attempt] The position to practise on.
 * @property {Pair[]} [doubts]
 * @property {string} [verdict]
 * @property {{ cause: string, cell: Pair }[]} [mistakes]
 * @property {{ places?: Placed[], eliminates?: Placed[] }[]} [steps]
 * @property {{ action: string, premises: Pair[] }} [step]
 * @property {string[]} [solution]
 * @property {boolean} [unique]
 * @property {string} [count]
 * @property {boolean} [exact]
 * @property {string} [grade]
 * @property {string} [shows] What a new puzzle's solution is a picture of.
 * @property {Pair[]} [path]
 * @property {[Pair, Pair]} [ends] Of a maze in a photo, as the row and the column of a pixel.
 * @property {Pair[]} [outline] Its solution. This and the next two are in pixels, as x and y.
 * @property {Pair[]} [way] What a hint draws on it.
 * @property {Pair | null} [ring]
 * @property {number} [corridor] The width of its corridors.
 * @property {number} [sound] How many points of a line on it come before a wall is crossed.
 * @property {string} [summary]
 * @property {{ message: string, cells: Pair[] }[]} [faults]
 * @property {number} [length]
 * @property {{ cells: Pair[], line: Pair[] }[]} [making]
 * @property {string} [scramble]
 * @property {Stage[]} [stages]
 * @property {boolean} [optimal]
 * @property {string} [robot]
 * @property {string} [program]
 * @property {number} [seconds]
 * @property {string[]} [start]
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} help
 * @property {string[]} verbs
 * @property {boolean} isNumber
 * @property {boolean} isSwitch
 * @property {string[]} choices
 * @property {FormField} form
 */

/**
 * @typedef {object} FormField How a form shows an option.
 * @property {number | null} rank Its place among the few options that a verb's form offers.
 * @property {string} label
 * @property {string | null} hint
 * @property {string | null} unset The label for leaving it out.
 * @property {[string, string][]} presets Values to pick from, each with its label.
 * @property {string | null} pattern The label of any other value, with `{}` for that value.
 * @property {string | null} usual The value that a form starts with.
 * @property {string | null} example A value that might be typed.
 * @property {Options} headers The values that make a game with a name of its own, each with its text's header.
 */

/**
 * @typedef {object} Offer Options of a new puzzle that go together.
 * @property {Record<string, string[]>} values An empty value leaves the option out, and one with no values is typed.
 * @property {number | null} most How many different puzzles there are for a book, if they are few.
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title
 * @property {string[]} verbs
 * @property {string} example
 * @property {Option[]} options
 */

/**
 * @typedef {object} Variety A kind, or what it makes with some options.
 * @property {string} name
 * @property {string} title
 * @property {string} family
 * @property {string} kind
 * @property {Kind} info That kind.
 * @property {Options} options
 * @property {string} example
 * @property {{ name: string, grade: string }[]} techniques
 * @property {Offer[]} offers They leave its own options out.
 */

/**
 * @typedef {object} FrameReading
 * @property {string} kind
 * @property {Opening & { game: Game }} opening
 * @property {string[]} notes
 * @property {boolean} isSure
 * @property {Pair[]} corners
 * @property {string} likeness
 */

/**
 * @typedef {object} Work One puzzle that the user has opened. Browsers store it, so docs/web.md has its format.
 * @property {2} version
 * @property {string} id
 * @property {number} revision
 * @property {number} changed
 * @property {string} kind
 * @property {string} title
 * @property {"edit" | "play" | "picture"} stage
 * @property {Game} game
 * @property {Game[]} earlier
 * @property {Pair[]} doubts
 * @property {string[]} notes
 * @property {Photo | null} photo
 * @property {ArrayBuffer} [file]
 * @property {Options} options
 * @property {{ seed: number, options: Options, shows?: string }} [origin]
 * @property {Game[]} [later] What Redo returns to.
 * @property {number} [seconds]
 * @property {boolean} [isHelped] Whether a hint, an explanation or the solution was asked for.
 * @property {string} [grade]
 * @property {number} [finished] When it was solved.
 * @property {string} [daily] The date that it is the puzzle of.
 * @property {(number | null)[]} [asRead] The value of each target, as its photo was confirmed.
 * @property {{ solution: Answer, position: number }} [playback]
 * @property {Pick<Work, "game" | "earlier" | "notes" | "origin" | "playback" | "grade" | "daily" | "finished">} [played] As it was when the editor opened.
 */

/** @typedef {Omit<Work, "photo" | "file">} Entry */

export {};
