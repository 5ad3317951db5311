/** A mistake that the operator can mend. Commands print its message alone, without a stack. */
export class OperatorError extends Error {}
