import { writeMessageTypes } from './types';

writeMessageTypes();
