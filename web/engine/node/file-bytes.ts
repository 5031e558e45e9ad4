import { createReadStream, createWriteStream, mkdtempSync, rmSync, type Stats } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ProblemError } from '../problem.ts';
import type { Bytes } from '../sources/bytes.ts';

/** A regular file as it was when it was opened. Plain, so that it can be sent to a worker. */
export interface DiskFile {
  name: string;
  path: string;
  size: number;
  modified: number;
}

const chunkBytes = 1 << 20;

const systemErrors: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EACCES: 'You have no permission to read this file.',
  EISDIR: 'This is a folder, not a file.',
};

function refuse(file: string, error: NodeJS.ErrnoException): never {
  throw new ProblemError({
    cause: 'unreadable',
    file,
    message: systemErrors[error.code ?? ''] ?? error.message,
  });
}

const describe = (name: string, path: string, { size, mtimeMs }: Stats): DiskFile => ({
  name,
  path,
  size,
  modified: mtimeMs,
});

/** A pipe can be read only once, so its bytes go to a private file that lasts as long as the process. */
async function spool(name: string, stream: Readable): Promise<DiskFile> {
  const folder = mkdtempSync(join(tmpdir(), 'hitmiss-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'input');
  await pipeline(stream, createWriteStream(path));
  return describe(name, path, await stat(path));
}

/** "-" is standard input. */
export async function findFile(path: string): Promise<DiskFile> {
  if (path === '-') return spool('standard input', process.stdin);
  try {
    const stats = await stat(path);
    return stats.isFile()
      ? describe(basename(path), path, stats)
      : await spool(basename(path), createReadStream(path));
  } catch (error) {
    return refuse(path, error as Error);
  }
}

export function fileBytes({ name, path, size, modified }: DiskFile): Bytes {
  async function* chunks(start: number, end: number): AsyncGenerator<Uint8Array> {
    const handle = await open(path).catch((error) => refuse(name, error));
    try {
      const changed = () => new DOMException('The file has changed.', 'NotReadableError');
      if ((await handle.stat()).mtimeMs !== modified) throw changed();
      const buffer = new Uint8Array(Math.min(chunkBytes, end - start));
      for (let at = start; at < end; ) {
        const { bytesRead } = await handle.read(buffer, 0, Math.min(buffer.length, end - at), at);
        if (bytesRead === 0) throw changed();
        at += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await handle.close();
    }
  }
  return { name, size, chunks };
}
