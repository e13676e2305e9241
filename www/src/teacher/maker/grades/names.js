// What the teacher has said about who is who. Each answer makes new choices.

/**
 * @typedef {object} Choices
 * @property {string} roster The class list, as it was pasted.
 * @property {string[][]} same Each is a name, and the one that it stands for.
 * @property {string[][]} apart Each is two names that are two pupils.
 */

/** @type {Choices} */
export const NO_CHOICES = { roster: "", same: [], apart: [] };

/**
 * @param {Choices} choices
 * @param {string[]} names The first is kept.
 */
export const asOnePupil = (choices, [kept, ...others]) => ({
  ...choices,
  same: [...choices.same, ...others.map((name) => [name, kept])],
});

/**
 * @param {Choices} choices
 * @param {string[]} names The rest may still be one pupil.
 */
export const asOtherPupils = (choices, [first, ...others]) => ({
  ...choices,
  apart: [...choices.apart, ...others.map((name) => [first, name])],
});

/**
 * @param {Choices} choices
 * @param {string} alias
 */
export const separated = (choices, alias) => ({
  ...choices,
  same: choices.same.filter(([name]) => name !== alias),
});
