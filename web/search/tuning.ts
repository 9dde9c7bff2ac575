export const P = {
  synonym: 0.65, gameSynonym: 0.85, typo: 0.8, weak: 0.3, number: 0.5,
  name: 3, alias: 2, ask: 1.5, heading: 1.5, summary: 1.5, line: 0.6, aside: 0.2, kind: 0.4, flavour: 0.25,
  k: 1, b: 0.5, together: 0.6, asideTogether: 0.6,
  fitName: 0.8, fitAlias: 0.6, fitAsk: 0.7, fitHeading: 0.4, fitSummary: 0.3, power: 2, namePower: 3, longName: 0.3, pair: 0.15, both: 0.5,
  rule: 1.05, draft: 0.9, page: 0.95, ruling: 0.8, setting: 0.65, otherGame: 0.5,
};
