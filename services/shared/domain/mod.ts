// Business rules that several services share.
export {
  computeDistanceKm,
  ODOMETER_TOLERANCE_KM,
  type OdometerReading,
  SPEED_MAX_KMH,
  toMetres,
  validateOdometerInterval,
} from "./odometer.ts";
export { computeStepMaxMetres, DEFAULT_SPEED_MAX_KMH, isValidStep, validateStep } from "./steps.ts";
export { findSpans, isDrivenSpan, type ReadingSpan, type StepValidator } from "./spans.ts";
