// Each game's view, under its id.
export { FIRST_WORDS_VIEW as 'first-words' } from '../games/first-words/view';
export { CHILDREN_VIEW as children, HANGMAN_VIEW as hangman } from '../games/hangman/view';
export { BAGELS_VIEW as bagels, GUESS_IT_VIEW as 'guess-it' } from '../games/numbers/view';
export { PARTY_VIEW as party } from '../games/party/view';
export { PICTURE_SAFES_VIEW as 'picture-safes' } from '../games/safes/picture-view';
export { SAFES_VIEW as safes } from '../games/safes/view';
export { SPELLING_VIEW as spelling } from '../games/spelling/view';
