import type { Move, Position } from "../wasm/puzzle.js";

/** Measured in the sides of a cell, from the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A place where a tile can lie. A tile that is dropped on any spot of a zone goes to that zone. */
export interface Spot extends Box {
  name: string;
  zone: number;
}

/** The variables that board.css reads. */
export type Style = Record<string, string | number>;

/** What is drawn but cannot be played: a wall, a peg, a label. Its kind is a CSS class. */
export interface Scenery extends Box {
  kind: string;
  text?: string;
  style?: Style;
}

/** How a tile looks. Its kind is one CSS class or several, and its name is for sentences. */
export interface Face {
  kind: string;
  name: string;
  label: string;
  style: Style;
}

/** One tile's way between two spots. */
export interface Trip {
  from: number;
  to: number;
  dx: number;
  dy: number;
}

/** A move, as it is seen and made on the board. */
export interface Motion extends Move {
  /** What to do, in the board's terms: "move 5 left". */
  words: string;
  /** The tiles that travel. */
  trips: Trip[];
  /** The trips by which a hand can make the move. */
  handles: Trip[];
  /** Set if all of the tiles travel alike. */
  shift?: Trip;
  /** The spot on which one tap makes the move. */
  button?: number;
  /** The spots that change though no arrow shows it. */
  changes?: number[];
  /** The spots whose tiles must all be picked, where moves differ in who goes along. */
  party?: number[];
}

/** How a puzzle is laid out. A definition does not say, so scenes.js works it out from the moves. */
export interface Scene {
  /** A CSS class. */
  kind: string;
  width: number;
  height: number;
  spots: Spot[];
  scenery: Scenery[];
  /** By spot; null where it is empty, and undefined where a pattern allows anything. */
  faces(position: Position): (Face | null | undefined)[];
  /** The legal moves. */
  motions(position: Position): Motion[];
  /** How to play, for a pointer. */
  help: string;
  /** Every move pushes tiles over empty cells, so one that is dragged too far just stops. */
  sliding?: boolean;
  /** A direction names at most one move. */
  steered?: boolean;
  /** Steered, and one tile is in every move, so a swipe may begin anywhere. */
  hero?: boolean;
  /** A zone is a pile, and its empty spots stand for the tile on top. */
  piled?: boolean;
}

/** The names of the things that a puzzle's cells stand for, and what lies between their places. */
export interface Cast {
  things: string[];
  between: "river" | "bridge";
}
