import { summarise } from "../../pkg/worker.js";
import { SAMPLE } from "./sample.js";

/**
 * Starts the worker, compiles the code and decodes the weights, so that the first paste need not. A failure is reported
 * by the first call that needs the worker.
 */
export const warmUp = () => summarise(SAMPLE).catch(() => {});
