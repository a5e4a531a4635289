// One true thing to say of each player when a match ends.
import { message, type Message } from '../../base/message';
import { FEAT_KINDS, type Feat, type Match } from './state';

/** Nobody is given one of the lesser kinds just to be different. */
const PROUD_KINDS = FEAT_KINDS.slice(0, FEAT_KINDS.indexOf('letter'));

/** Keeps each seat's best of each kind, so that a long match is no dearer to save. */
export function withFeats(feats: Feat[], latest: Feat[]): Feat[] {
  return latest.reduce((kept, feat) => {
    const rival = kept.find(({ seat, kind }) => seat === feat.seat && kind === feat.kind);
    return rival && rival.size >= feat.size ? kept : [...kept.filter((one) => one !== rival), feat];
  }, feats);
}

function told({ kind, secret, guess, size: count }: Feat): Message {
  switch (kind) {
    case 'number':
    case 'stumped':
    case 'finished':
      return message(`party.feat.${kind}`, { secret });
    case 'wholeWord':
      return message('party.feat.wholeWord', { secret, count });
    case 'fitted':
      return message('party.feat.fitted', { guess, count });
    case 'letter':
    case 'tried':
    case 'missed':
      return message(`party.feat.${kind}`, { secret, guess });
  }
}

/** For each seat. Each kind goes first to whoever did it best, so that they differ where they can. */
export function highlightsOf({ seats, feats }: Match): Message[] {
  const rank = ({ kind }: Feat): number => FEAT_KINDS.indexOf(kind);
  const ranked = feats.toSorted((a, b) => rank(a) - rank(b) || b.size - a.size);
  const given = new Map<number, Feat>();
  for (const proud of PROUD_KINDS) {
    const best = ranked.find(({ kind, seat }) => kind === proud && !given.has(seat));
    if (best) given.set(best.seat, best);
  }
  return seats.map((_, place) => {
    const feat = given.get(place) ?? ranked.find(({ seat }) => seat === place);
    return feat ? told(feat) : message('party.feat.none');
  });
}
