import { message, type Message } from '../../shared/base/message';
import { refuse, type Result } from '../../shared/base/result';

const CAUSES: Record<string, Message> = {
  ENOENT: message('cause.absent'),
  ENOTDIR: message('cause.noFolder'),
  EISDIR: message('cause.folder'),
  EACCES: message('cause.denied'),
  EPERM: message('cause.denied'),
  EROFS: message('cause.readOnly'),
  ENOSPC: message('cause.full'),
  EDQUOT: message('cause.full'),
  EBUSY: message('cause.busy'),
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function isAbsence(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

/** On Windows a virus scanner holds each new file for a while, and a rename is refused meanwhile. */
export function isHeld(error: unknown): boolean {
  const isRename = error instanceof Error && 'syscall' in error && error.syscall === 'rename';
  return (
    errorCode(error) === 'EBUSY' ||
    (isRename && ['EPERM', 'EACCES'].includes(errorCode(error) ?? ''))
  );
}

/** Why a file could not be read or written, as a sentence of its own. */
export function causeOf(error: unknown): Message {
  const detail = error instanceof Error ? error.message : String(error);
  return CAUSES[errorCode(error) ?? ''] ?? message('cause.other', { detail });
}

export function cannotSave(file: string, cause: Message): Result<never> {
  return refuse('file.notSaved', { file, cause });
}
