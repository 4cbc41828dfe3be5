// The playground in a headless browser. The three parts share it, since it is slow to start.
import { after } from "node:test";
import "./playground/playing.js";
import "./playground/defining.js";
import "./playground/puzzles.js";
import { leave } from "./playground/visitor.js";

after(leave);
