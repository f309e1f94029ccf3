// @ts-check
// The types of what Go sends, as far as the page reads it: see message.go and drawing.go.

/**
 * @typedef {{name: string, help: string}} Option
 * @typedef {{id: string, title: string, levels: string[], bots: string[], modeList: Option[],
 *   rivals: string[], rulesets: Option[]}} Hello
 * @typedef {{level: string, keys: Record<string, string> | null, seed: string, bot: string,
 *   players?: string, ruleset?: string}} Order
 * @typedef {{order: Order, fileName: string, name: string, source: "fresh" | "saved" | "replay", size: string,
 *   wrap: boolean, growth: number, length: number, apples: number, speed: string, modes?: string[],
 *   replayMoves?: number}} Match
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
 *   fate?: string, look: Look}} Player
 * @typedef {{score: number, length: number, date: string}} Entry
 * @typedef {{phase: "ready" | "running" | "paused" | "over", news?: string, verdict?: string, moves: number, auto: boolean,
 *   interval: number, progress: number, score: number, best: number, length: number, stage: number,
 *   speed: string, lives: number, top?: Entry[], picture: Picture, kinds?: Kind[], skins?: Look[], seed: string, status?: string,
 *   scored: boolean, unscored?: string, next?: string, hasBot: boolean, canGoBack: boolean,
 *   players?: Player[], round?: number, draws?: number}} Frame
 * @typedef {{hello?: Hello, match?: Match, board?: Board, floor?: Floor, notice?: string, frame: Frame}} Message
 * @typedef {{error: string, field?: string}} Refusal
 */

/**
 * A Transport leads to the Go code that runs the game: a server, or a worker.
 * @typedef {object} Transport
 * @property {(listener: Listener) => void} connect starts a game
 * @property {(action: string, body?: string | Blob) => Promise<Response>} request fetches a file if there is no body
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {(headline: string, hint: string, share?: number) => void} wait tells why there is no game to
 *   play until the next message, and what share of the loading is done
 */

export {};
