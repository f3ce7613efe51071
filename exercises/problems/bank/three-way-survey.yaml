title: A survey of three habits
skills: [1.2-inclusion-exclusion]
difficulty: 2
parameters: |
  who, verb, names = choice([("commuter", "uses", ["the bus", "the train", "a bicycle"]),
    ("language student", "studies", ["French", "German", "Spanish"]),
    ("gym member", "uses", ["the pool", "the weights room", "the sauna"]),
    ("viewer", "watches", ["sport", "drama", "the news"])])
  w = split(50, 8, least=2)
  cells = product([0, 1], repeat=3)
  p(S) = sum([v for cell, v in zip(cells, w) if all([cell[i] == 1 for i in S])])/50
  singles = [p([0]), p([1]), p([2])]
  pairs = [p([0, 1]), p([0, 2]), p([1, 2])]
  s1 = sum(singles)
  s2 = sum(pairs)
  s3 = p([0, 1, 2])
model: |
  K ~ Discrete(range(8), w)
  number = [sum(cell) for cell in cells][K]
statement: |
  Let $A$, $B$ and $C$ be the events that a randomly chosen {@ who @} {@ verb @} {@ names[0] @},
  {@ names[1] @} and {@ names[2] @}, respectively. A survey gives

  $$\begin{aligned}
  P(A) &= {@ singles[0] @}, & P(A \cap B) &= {@ pairs[0] @}, \\
  P(B) &= {@ singles[1] @}, & P(A \cap C) &= {@ pairs[1] @}, \\
  P(C) &= {@ singles[2] @}, & P(B \cap C) &= {@ pairs[2] @},
  \end{aligned}$$

  and $P(A \cap B \cap C) = {@ s3 @}$.
parts:
  - name: some
    type: probability
    prompt: Find the probability that at least one of the three events happens.
    answer: s1 - s2 + s3
    check: P(number >= 1)
    hint: Add the single events, then correct for the pairs, then correct again for the triple.
    mistakes:
      - answer: s1 - s2 - s3
        feedback: >
          Check the sign of the last term. The centre of the diagram has been added three times and
          removed three times.
      - answer: s1 - s2
        feedback: Subtracting the three pairs removes the centre of the diagram altogether. Put it back.
  - name: none
    type: probability
    prompt: Find the probability that none of them happens.
    answer: 1 - some
    check:
      - P(number == 0)
      - w[0]/50
    hint: Use a complement.
    mistakes:
      - answer: 1 - s3
        feedback: That is "not all three", which allows one or two of the events to happen.
  - name: one
    type: probability
    points: 2
    prompt: Find the probability that exactly one of them happens.
    answer: some - s2 + 2*s3
    check: P(number == 1)
    hint: Fill in a Venn diagram from the centre outwards. Each pair's probability includes the centre.
    mistakes:
      - answer: some - s2
        feedback: >
          Each of the three pairs includes the centre, so you have removed it three times instead of
          once.
      - answer: some - s3
        feedback: You must also remove the outcomes in which exactly two events happen.
solution: |
  **(a)** The single events add up to ${@ s1 @}$ and the pairs to ${@ s2 @}$. By inclusion-exclusion,

  $$\begin{aligned} P(A \cup B \cup C) &= {@ s1 @} - {@ s2 @} + {@ s3 @} \\ &= {@ some @}. \end{aligned}$$

  **(b)** "None" is the complement: $1 - {@ some @} = {@ none @}$.

  **(c)** Each pair includes the triple, so exactly two events happen with probability
  ${@ s2 @} - 3 \times {@ s3 @} = {@ s2 - 3*s3 @}$. Take "exactly two" and "all three" away from "at least one":

  $${@ some @} - {@ s2 - 3*s3 @} - {@ s3 @} = {@ one @}.$$

  A Venn diagram, filled in from the centre outwards, confirms all three answers.

  {@ plot_venn([v/50 for v in w], labels=["A", "B", "C"]) @}
