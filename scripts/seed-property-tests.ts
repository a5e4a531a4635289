import fc from 'fast-check';

// One seed for every property test, so that a failure shows on every run and every machine.
fc.configureGlobal({ seed: 1994 });
