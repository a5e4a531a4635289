// The scenes that a player puts stickers into.
import * as v from 'valibot';
import { randomId, type Random } from '../base/random';
import { accept, refuse, type Result } from '../base/result';
import { IdSchema, TextSchema } from '../base/schemas';

export const STICKER_SCENES = ['farm', 'sea', 'room', 'space'] as const;
export type StickerScene = (typeof STICKER_SCENES)[number];

export const MOST_IN_A_SCENE = 60;
/** A sticker's middle stays this far in, so that all of it shows. */
const MARGIN = 8;

const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const PlacedSchema = v.object({
  id: IdSchema,
  scene: v.picklist(STICKER_SCENES),
  picture: TextSchema,
  x: Percent,
  y: Percent,
});

/** Every placed sticker. Later ones lie on top. */
export const ScenesSchema = v.array(PlacedSchema);

export type Placed = v.InferOutput<typeof PlacedSchema>;

/** In hundredths of the scene, from its top left. */
export type Spot = Pick<Placed, 'x' | 'y'>;

export type SceneAction =
  | { type: 'stick'; scene: StickerScene; picture: string; spot?: Spot }
  | { type: 'moveSticker'; id: string; spot: Spot }
  | { type: 'peel'; id: string };

/** The middle comes first. */
const SPOTS: Spot[] = [62, 38, 84, 16].flatMap((y) =>
  [50, 32, 68, 14, 86].map((x): Spot => ({ x, y })),
);

/** The first spot that is clear, or failing that the least crowded. */
function freeSpot(taken: readonly Spot[]): Spot {
  const crowd = ({ x, y }: Spot): number =>
    taken.filter((other) => Math.abs(other.x - x) < 14 && Math.abs(other.y - y) < 18).length;
  return SPOTS.reduce((best, spot) => (crowd(spot) < crowd(best) ? spot : best));
}

function inside({ x, y }: Spot): Spot {
  const clamp = (value: number): number =>
    Math.round(Math.min(Math.max(value, MARGIN), 100 - MARGIN));
  return { x: clamp(x), y: clamp(y) };
}

export function applyToScenes(
  placed: Placed[],
  action: SceneAction,
  random: Random,
): Result<Placed[]> {
  if (action.type === 'stick') {
    const { scene, picture, spot } = action;
    const there = placed.filter((one) => one.scene === scene);
    if (there.length >= MOST_IN_A_SCENE) return refuse('album.full');
    const id = randomId(random);
    return accept([...placed, { id, scene, picture, ...inside(spot ?? freeSpot(there)) }]);
  }
  const others = placed.filter(({ id }) => id !== action.id);
  if (action.type === 'peel') return accept(others);
  const moved = placed.filter(({ id }) => id === action.id);
  return accept([...others, ...moved.map((one) => ({ ...one, ...inside(action.spot) }))]);
}
