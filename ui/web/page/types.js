// @ts-check
// The types of what Go sends, as far as the page reads it: see message.go and drawing.go.

/**
 * @typedef {{name: string, help: string}} Option
 * @typedef {{onlyHere?: boolean, urls?: string[]}} Reach
 * @typedef {{id: string, levels: Option[], bots: string[], modes: Option[], rivals: string[], rulesets: Option[],
 *   browserKeeps?: boolean, reach?: Reach}} Hello
 * @typedef {{level: string, keys: Record<string, string> | null, seed: string, bot: string,
 *   with?: string, without?: string, players?: string, ruleset?: string}} Order
 * @typedef {{intro?: string, goal?: string, warning?: string, modes?: Option[]}} Brief
 * @typedef {{order: Order, fileName: string, fileID?: number, name: string, source: "fresh" | "saved" | "replay", size: string,
 *   wrap: boolean, growth: number, length: number, apples: number, speed: string, modes?: string[],
 *   replayMoves?: number, brief: Brief, action?: string, usualWrap: boolean, usualModes?: string[]}} Match
 *
 * @typedef {{x: number, y: number}} Spot
 * @typedef {{glyph: string, color: string, ink: string}} Look
 * @typedef {{width: number, height: number, wrap: boolean, cells: string, portals?: (Spot & {look: Look})[]}} Board
 * @typedef {Look & {name: string, stock?: boolean, onTop?: boolean, letters?: string[]}} Kind
 * @typedef {Spot & {look: Kind, of?: number, left?: number}} Thing
 * @typedef {{marks?: Thing[], kinds?: Kind[], hazards?: (Spot & {depth: number})[], hazard?: Look}} Floor
 * @typedef {{from: number, points: number[]}} Strand
 * @typedef {{strands?: Strand[], links: number, glides: boolean, trails: boolean, facing: Spot, dead: boolean,
 *   look?: Look}} Snake
 * @typedef {{snakes?: Snake[], food?: Thing[], eaten?: Thing[]}} Picture
 *
 * @typedef {{name: string, keys?: string, length: number, health: number, wins: number, dead: boolean,
 *   fate?: string, status?: string, you?: boolean, look: Look}} Player
 * @typedef {{score: number, length: number, date: string}} Score
 * @typedef {{sort: "food" | "mark" | "portal" | "hazard" | "wall", label: string, help?: string, look: Kind}} Entry
 * @typedef {{snake: number, move: number, turn: number, text: string}} Death
 * @typedef {{levels: {name: string, title: string, won: boolean, locked: boolean}[], campaign: boolean, current: number, place?: string,
 *   finished: boolean, notice?: string}} Course
 * @typedef {{phase: "ready" | "running" | "paused" | "over", news?: string, verdict?: string, moves: number, auto: boolean,
 *   interval: number, progress: number, score: number, best: number, length: number, stage: number,
 *   speed: string, lives: number, top?: Score[], picture: Picture, kinds?: Kind[], skins?: Look[], seed: string, status?: string,
 *   scored: boolean, unscored?: string, next?: string, hasBot: boolean, canGoBack: boolean,
 *   players?: Player[], round?: number, draws?: number, won: boolean, key?: Entry[], events?: string[], countdown?: number,
 *   turnBased?: boolean, canHurry?: boolean, out?: boolean, toGo?: string, turn: number, lastTurn: number, deaths?: Death[],
 *   course?: Course, theEnd?: boolean, notice?: string}} Frame
 *
 * @typedef {{level: string, ruleset: string, speed: string, bots: string[] | null}} Settings
 * @typedef {{id: number, name: string, seat: number, wins: number, you?: boolean, host?: boolean, away?: boolean,
 *   watching?: boolean}} Person
 * @typedef {{token: string, people: Person[], settings: Settings, playing: boolean, played: boolean,
 *   trouble?: string}} Room
 *
 * @typedef {{old: string, text: string, changes: number}} Offer
 * @typedef {{hello?: Hello, match?: Match, board?: Board, floor?: Floor, changes?: Partial<Frame>, frame?: Frame,
 *   progress?: Offer, scores?: Offer, unrecorded?: {version: number}, room?: Room, at?: number, ended?: string}} Message
 * @typedef {{error: string, field?: string, status?: number}} Refusal
 */

/**
 * An Intent is what a player means by a key, a swipe or a button of a gamepad.
 * @typedef {"up" | "right" | "down" | "left" | "action" | "proceed" | "toggle" | "rewind" | "restart" | "pilot" | "next" |
 *   "levels" | "faster" | "slower" | "forward"} Intent
 */

/**
 * A Part is all that lies round the game: a campaign's screen, or the panel.
 * @typedef {object} Part
 * @property {(hello: Hello, first: Order) => Promise<string>} greet takes up a new game, and says what is wrong with the link
 * @property {(match: Match, frame: Frame) => void} show
 * @property {(intent: Intent) => boolean} takes reports that it had a use for an intent
 */

export {};
