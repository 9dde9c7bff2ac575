export const P = {
synonym: 0.7, gameSynonym: 0.9, typo: 0.8, weak: 1, number: 0.8, name: 2.2, alias: 2, ask: 1.25, heading: 1.5, summary: 1.9, line: 0.5, aside: 0.2, kind: 0.4, flavour: 0.25, k: 1.4, b: 0.7, together: 0.5, asideTogether: 0.7, fitName: 0.9, fitAlias: 0.58, fitAsk: 0.62, fitHeading: 0.3, fitSummary: 0.3, power: 2.5, namePower: 3, longName: 0.3, pair: 0.15, both: 0.43, state: 0.5, literal: 0.15, leading: 0.2, whole: 0.9, termName: 0.55, ruleName: 0.8, term: 0.85, rule: 0.97, draft: 0.7, page: 1.05, ruling: 0.68, setting: 0.6, otherGame: 0.38
};
