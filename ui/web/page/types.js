// The types that the scripts share. Most are what Go sends: see screen.go, menu.go and drawing.go.
// This file is no module, so every script may name them. No browser loads it.

/**
 * @typedef {{name: string, help: string}} Named
 * @typedef {{id: string, levels: (Named & {preview?: Scene})[], bots: string[], modes: (Named & {keys?: string[]})[],
 *   rivals: string[], rulesets: Named[], browserKeeps?: boolean, onlyHere?: boolean, host?: string,
 *   urls?: string[]}} Hello
 * @typedef {{level: string, keys: Record<string, string> | null, seed: string, bot: string,
 *   with?: string, without?: string, players?: string, ruleset?: string, wins?: string, tally?: number[]}} Choice
 * @typedef {{intro?: string, goal?: string, warning?: string, modes?: Named[]}} Brief
 * @typedef {{choice: Choice, fileName: string, fileID?: number, brief: Brief, growth: number, length: number,
 *   apples: string, speed: string, modes?: string[], skins?: Look[], usualWrap: boolean, usualModes?: string[],
 *   resizable: boolean, lastingKeys?: Record<string, string>}} Match
 *
 * @typedef {{x: number, y: number}} Spot
 * @typedef {{name: string, glyph: string, color: string, ink: string, stock?: boolean, onTop?: boolean,
 *   letters?: string[]}} Look
 * @typedef {Spot & {look: Look, left?: number, shift?: Spot, depth?: number}} Thing
 * @typedef {{width: number, height: number, wrap: boolean, cells: string, portals?: Thing[]}} Board
 * @typedef {{marks: Thing[], hazards: Thing[]}} Floor
 * @typedef {{strands?: number[][], links: number, glides?: boolean, trails?: boolean, facing: Spot, dead?: boolean,
 *   shift?: Spot, look?: Look}} Snake
 * @typedef {{snakes: Snake[], food: Thing[], eaten: Thing[]}} Picture
 * @typedef {{board: Board, floor: Floor, picture: Picture, turnBased?: boolean}} Scene
 *
 * @typedef {{name: string, keys?: string, length: number, health: number, wins: number, dead: boolean,
 *   fate?: string, status?: string, you?: boolean, place?: number, look: Look}} Player
 * @typedef {{score: number, length: number, date: string}} Score
 * @typedef {{sort: "food" | "mark" | "portal" | "hazard" | "wall", label: string, help?: string, look: Look}} Entry
 * @typedef {{snake: number, move: number, turn: number, text: string}} Death
 * @typedef {{list: {name: string, title: string, won: boolean, locked: boolean, record?: string}[], campaign: boolean,
 *   current: number, place?: string, record?: string, ending?: string, finished: boolean, notice?: string}} Levels
 * @typedef {{command: Intent, aim: string}} Hint
 * @typedef {Scene & {phase: "ready" | "running" | "paused" | "over", source: "fresh" | "saved" | "replay",
 *   seed: string, action?: string, moves: number, totalMoves: number, turn: number, lastTurn: number, auto: boolean,
 *   interval: number, progress: number, leg?: number, countdown?: number, speed: string, played?: boolean,
 *   controls: Partial<Record<string, {label: string, usable?: boolean}>>, proceeds?: Intent,
 *   prompt: {headline?: string, detail?: string, hints?: Hint[]}, news?: string, status?: string, toGo?: string,
 *   score: number, best: number, length: number, stage: number, lives: number, won: boolean, top?: Score[],
 *   scored: boolean, unscored?: string, notice?: string, name: string, canHurry?: boolean, levels?: Levels,
 *   players?: Player[], round?: number, draws?: number, firstTo?: number, tally?: number[], deaths?: Death[],
 *   attempt?: string, you: number, key?: Entry[], events?: string[], hello: Hello, match: Match,
 *   progressOffer?: Offer, scoresOffer?: Offer, unrecorded?: object, room: Room, at: number}} Frame
 *
 * @typedef {{level: string, ruleset: string, speed: string, wins: string, bots: string[] | null}} Settings
 * @typedef {{id: number, name: string, seat: number, you?: boolean, host?: boolean, away?: boolean,
 *   watching?: boolean}} Person
 * @typedef {{token: string, code: string, people: Person[], settings: Settings, playing: boolean,
 *   trouble?: string}} Room
 *
 * @typedef {{old: string, text: string, changes: number}} Offer
 * @typedef {{error: string, field?: string, status?: number}} Refusal
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {string | Uint8Array<ArrayBuffer>} Payload the body of a request
 */

/**
 * An Intent is what a player means by a key, a swipe or a button. It is a match.Command.
 * @typedef {"up" | "right" | "down" | "left" | "action" | "steer" | "proceed" | "toggle" | "rewind" | "forward" |
 *   "restart" | "retry" | "switch-bot" | "next" | "back" | "finish" | "levels" | "faster" | "slower"} Intent
 */

/**
 * A Part is all that lies round the game: a campaign's screen, or the panel.
 * @typedef {object} Part
 * @property {(first: Frame) => Promise<string>} greet takes up a new game, or faults the link
 * @property {(frame: Frame, news: {isNew?: boolean, started?: boolean, greeted: boolean}) => void} show
 * @property {(intent: Intent, pressed: Intent) => boolean} takes is as for listenForInput
 */
