title: Shares given as a ratio
skills: [1.3-total]
difficulty: 1
parameters: |
  item, setting, kinds, outcome = choice([
    ("call", "A helpline takes calls about", ["billing", "faults"], "is settled at once"),
    ("journey", "A commuter makes journeys by", ["bus", "train"], "takes over half an hour"),
    ("order", "A restaurant takes orders for", ["delivery", "collection"], "includes a dessert"),
    ("loan", "A library makes loans to", ["students", "staff"], "is renewed")])
  u, v = choice([(2, 1), (3, 1), (4, 1), (3, 2), (2, 3), (1, 2), (1, 3), (5, 3)])
  r, s = [k/10 for k in sample(range(1, 10), 2)]
  share = u/(u + v)
  odds = min(u, v)/max(u, v)
  misread = odds if u < v else 1 - odds
model: |
  K ~ Discrete([0, 1], [u, v])
  X ~ Bernoulli(r if K == 0 else s)
statement: |
  {@ setting @} {@ kinds[0] @} and {@ kinds[1] @} in the ratio ${@ u @} : {@ v @}$. Every {@ item @} is of exactly
  one of these two kinds. The probability that one {@ outcome @} is ${@ r @}$ for {@ kinds[0] @} and ${@ s @}$
  for {@ kinds[1] @}.

  One {@ item @} is picked at random. Let $B_1$ and $B_2$ be the events that it is of the first kind
  ({@ kinds[0] @}) and of the second ({@ kinds[1] @}), and $A$ the event that it {@ outcome @}.
parts:
  - name: partitions
    type: select
    prompt: Which of these families are partitions of the sample space?
    pick: 5
    options:
      - text: $B_1$, $B_2$
        correct: true
        feedback: Every {@ item @} is of exactly one kind.
      - text: $A$, $A^c$
        correct: true
        feedback: Exactly one of an event and its complement happens.
      - text: $A \cap B_1$, $A^c \cap B_1$, $B_2$
        correct: true
        feedback: Cutting one part of a partition in two gives another partition.
      - text: $A \cap B_1$, $A \cap B_2$
        feedback: The two pieces of $A$ are disjoint, but they do not cover the whole sample space.
      - text: $A$, $B_1$, $B_2$
        feedback: The parts of a partition must not overlap, and $A$ can happen together with $B_1$.
      - text: $A$, $B_2$
        feedback: $A$ and $B_2$ can both happen, and they can both fail.
    hint: Whatever the outcome, exactly one event of a partition happens.
  - name: first
    type: probability
    prompt: Find $P(B_1)$.
    answer: share
    check: P(K == 0)
    hint: Think of a batch of {@ u + v @} {@ item @}s in the stated ratio.
    mistakes:
      - answer: odds
        feedback: A ratio compares one kind with the other. A probability compares one kind with the total.
  - name: overall
    type: probability
    prompt: Find $P(A)$.
    answer: first*r + (1 - first)*s
    check: P(X == 1)
    hint: Weight each conditional probability by the probability of its kind.
    mistakes:
      - answer: (r + s)/2
        feedback: A plain average treats the two kinds as equally common. Weight them by their shares.
      - answer: misread*r + (1 - misread)*s
        when: misread != 1/2
        feedback: >
          Check your weights. The stated ratio splits the whole into {@ u + v @} equal parts.
solution: |
  **(a)** The events of a partition are disjoint and cover the sample space.
  {@ explain("partitions",
    "This is true of $B_1$ and $B_2$.",
    "Exactly one of $A$ and $A^c$ happens, so they are a partition.",
    "The events $A \cap B_1$ and $A^c \cap B_1$ cut $B_1$ in two, so with $B_2$ they are a partition.",
    "The pieces $A \cap B_1$ and $A \cap B_2$ cover only $A$.",
    "A family with both $A$ and $B_2$ in it has an overlap.",
    "A family with both $A$ and $B_2$ in it has an overlap.") @}

  **(b)** Of every {@ u + v @} {@ item @}s, the first kind accounts for {@ u @}. So $P(B_1) = {@ frac(share) @}$ and
  $P(B_2) = {@ frac(1 - share) @}$.

  **(c)** By the law of total probability,

  $$P(A) = {@ r @} \times {@ frac(share) @} + {@ s @} \times {@ frac(1 - share) @} = {@ overall @}.$$
