/**
 * CellWar's rules in a page. Answers have the shapes that the server's `/openapi.json` describes, with the same
 * snake_case keys. Every method rejects with an {@link EngineError}, or with the reason of its aborted signal.
 */

/** Fetches the engine from beside this module, and starts it in a worker. */
export function loadEngine(): Promise<Engine>;

export class EngineError extends Error {
  constructor(code: string, message: string);
  /**
   * - `Unsupported`: the browser lacks Wasm GC, or the page's policy forbids it.
   * - `Unavailable`: the engine's files could not be fetched.
   * - `NotInstalled`: the engine lacks a rule set, a unit, a command or a bot. A server may have it.
   * - `BadRequest`: a bad file, option or argument.
   * - `RulesFailed`: a fault in the rules or the engine. The match is as it was.
   * - Otherwise the code of a refused move, such as `NotYourTurn`.
   */
  readonly code: string;
}

/** From 1. */
export type Seat = number;
/** A whole number of 64 bits. Where none is given, it is random. */
export type Seed = number | bigint | string;
export type FileData = Blob | ArrayBuffer | ArrayBufferView;
/** A move, or the fact of an event. */
export type Tagged = { type: string; [key: string]: any };

export interface Cancellable {
  /** Ends the work at once. Nothing else is lost. */
  signal?: AbortSignal;
}

export interface MatchSettings extends Cancellable {
  /** Decides every draw of chance from here on. */
  seed?: Seed;
  /** Records the time of each move in the replay. */
  timed?: boolean;
}

export interface StartSettings extends MatchSettings {
  options?: Record<string, unknown>;
  id?: string;
  /** One for each seat, in order. */
  players?: { name: string; is_ai?: boolean }[];
}

export interface Engine {
  /** The entries of the server's `GET /rules`. */
  readonly rules: RuleSet[];
  /** Names what a server's entry has and this engine has not: the rule set itself, or units, commands and bots. */
  lacks(offered: RuleSet): string[];
  start(rules: string, settings?: StartSettings): Promise<Match>;
  /** Goes on with a match from any replay. */
  load(replay: FileData, settings?: MatchSettings): Promise<Match>;
  openReplay(replay: FileData, settings?: Cancellable): Promise<Replay>;
  /** Plays a Tactics scenario to its end. A mistake in it is an answer, not a rejection. */
  battle(scenario: string | FileData, settings?: Cancellable & { seed?: Seed }): Promise<Battle>;
  /** Ends the workers, and with them every match and replay. */
  close(): void;
}

/** Calls take effect in the order in which they are made, but nothing waits for a bot or a hint. */
export interface Match {
  /** Whether a seat may know something that another must not. */
  readonly hasSecrets: boolean;
  /** What a seat knows, or without one a spectator. `text` adds the rule set's own picture and labels. */
  observe(seat?: Seat | null, settings?: { text?: boolean }): Promise<State>;
  /** What a seat or a spectator has heard since the start, but for the first `from` events. */
  events(seat?: Seat | null, from?: number): Promise<GameEvent[]>;
  play(seat: Seat, move: Tagged): Promise<void>;
  /** Resigns. The rules decide whether the others play on. */
  leave(seat: Seat): Promise<void>;
  /** Takes back the last move, or a seat's last move and all after it. Departures stand. False if there is none. */
  undo(seat?: Seat): Promise<boolean>;
  /** Returns the move of a bot, such as `strong` or `mcts:500`, without playing it. */
  askBot(seat: Seat, bot: string, settings?: Cancellable & { seed?: Seed }): Promise<Tagged>;
  /** The best move in Dice Thousand. */
  hint(seat: Seat, settings?: Cancellable): Promise<{ move: Tagged }>;
  /** What each action of a CellWar unit would do, or only those along a vector such as `"2,-1"`. */
  previews(seat: Seat, unitId: number, vector?: string): Promise<Preview[]>;
  /** The match so far as a `.cwreplay`, secrets included. */
  save(format?: "message_pack" | "json"): Promise<Uint8Array<ArrayBuffer>>;
  /** Ends its searches, and frees its memory. */
  close(): void;
}

export interface Replay {
  readonly match: ReplaySummary;
  /** The number of frames. Frame 0 is the set-up. */
  readonly length: number;
  /** Up to `count` frames (200 at most), and fewer if they are large. The first holds the whole view. */
  frames(from: number, settings?: { count?: number; text?: boolean }): Promise<FramePage>;
  /** Frees its memory. */
  close(): void;
}

export interface RuleSet {
  id: string;
  version: number;
  seats: number;
  summary: string;
  options: { key: string; value: unknown; help: string }[];
  bots: { name: string; description: string }[];
  units: { name: string; description: string }[];
  /** The usage of each command that plug-ins add to scenarios. */
  commands: string[];
}

export interface Outcome {
  kind: string;
  winners: Seat[];
  reason: string;
}

export interface Player {
  player_id: Seat;
  name: string;
  is_ai: boolean;
}

export interface State {
  match: {
    id: string;
    rules: string;
    options: Record<string, any>;
    changed_options: string[];
    seats: number;
    status: "playing" | "over";
    players: (Player & { left: boolean; bot: null; exit: "resigned" | "timeout" | "forfeit" | null })[];
    outcome: Outcome | null;
    scores: number[] | null;
    has_own_scores: boolean;
    /** Milliseconds since 1970, or 0 unless the match is `timed`. */
    created_at: number;
    ended_at: number | null;
    // The rest mean something only on a server.
    move_seconds: null;
    absence_seconds: null;
    lobby: false;
    watchable: false;
    host: null;
    called_off: false;
    stop_cause: null;
  };
  player_id: Seat | null;
  acting: Seat[];
  /** Null for a spectator, if the rule set has secrets and no view without them. */
  view: any;
  text: string | null;
  moves: Tagged[];
  move_labels: string[] | null;
  /** False if other moves are legal too, such as any fleet. */
  moves_complete: boolean;
  moves_made: number;
  seconds_left: null;
  rematch_id: null;
}

export interface GameEvent {
  fact: Tagged;
  text: string;
}

export interface Preview {
  dx: number;
  dy: number;
  destroyed: number[];
  broken: number[];
  blocked: number[];
  ability?: string;
  changes?: Tagged[];
}

export interface ReplaySummary {
  rules: string;
  options: Record<string, any>;
  players: Player[];
  outcome: Outcome | null;
  scores: number[] | null;
  has_own_scores: boolean;
  /** Of each frame, in milliseconds from the start. */
  times: number[];
}

export interface FramePage {
  /** Only where `from` is 0. */
  match: ReplaySummary | null;
  from: number;
  frames: Frame[];
}

export interface Frame {
  kind: "start" | "move" | "step" | "left" | "left_and_rollback" | "rollback";
  player_id: number;
  round: number;
  move: Tagged | null;
  move_label: string | null;
  events: GameEvent[];
  /** Each puts its value at its path in the view. One with `at` and `remove` splices the list there. */
  changes: { path: (string | number)[]; value: any; at?: number; remove?: number }[];
  text: string | null;
}

export interface Problem {
  line: number;
  message: string;
}

export interface Battle {
  /** The first mistake. With one, there is no replay. */
  error: Problem | null;
  warnings: Problem[];
  /** A `.cwreplay` in Base64. */
  replay: string | null;
  /** Whether the mistake is a command or a unit that the engine does not know. A server may have it. */
  not_installed: boolean;
}
