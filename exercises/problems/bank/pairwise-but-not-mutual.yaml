title: Independent in pairs, but not as a whole
skills: [1.4-mutual]
difficulty: 3
parameters: |
  n = choice([4, 8, 8, 8])
  Omega = set(range(1, n + 1))
  h = n/4
  A = set(sample(Omega, 2*h))
  order = list(A) + list(Omega - A)
  B0 = set(order[:h] + order[2*h:3*h])
  C0 = set(order[:h] + order[3*h:])
  p(S) = len(S)/n
  D = set(sample(range(1, 9), 4))
  line = list(D) + list(set(range(1, 9)) - D)
statement: |
  Each part has its own sample space, in which the outcomes are equally likely. Three events are
  *mutually independent* if the product rule holds for each pair and also for all three together.
parts:
  - name: pairwise
    type: example
    prompt: >
      Let $\Omega = \{1, \dots, {@ n @}\}$ and $A = {@ A @}$. Give events $B$ and $C$ such that each
      pair of $A$, $B$, $C$ is independent, but the three are not mutually independent.
    values:
      - name: B
        label: $B$
        subset_of: Omega
      - name: C
        label: $C$
        subset_of: Omega
    conditions:
      - holds: p(A & B) == p(A)*p(B)
        feedback: $A$ and $B$ are not independent. Compare $P(A \cap B)$ with $P(A)P(B)$.
      - holds: p(A & C) == p(A)*p(C)
        feedback: $A$ and $C$ are not independent. Compare $P(A \cap C)$ with $P(A)P(C)$.
      - holds: p(B & C) == p(B)*p(C)
        feedback: $B$ and $C$ are not independent. All three pairs must be.
      - holds: p(A & B & C) != p(A)*p(B)*p(C)
        feedback: The product rule holds for the triple too, so your events are mutually independent.
    answer: (B0, C0)
    hint: Think of two fair coins, and the events "first is heads", "second is heads" and "the two agree".
  - name: triple
    type: example
    prompt: >
      Let $\Omega = \{1, \dots, 8\}$ and $D = {@ D @}$. Give events $G$ and $H$ such that $P(D \cap G
      \cap H)$ equals $P(D)P(G)P(H)$, but the three are not mutually independent.
    values:
      - name: G
        label: $G$
        subset_of: range(1, 9)
      - name: H
        label: $H$
        subset_of: range(1, 9)
    conditions:
      - holds: 64*len(D & G & H) == len(D)*len(G)*len(H)
        feedback: The product rule fails for your three events together.
      - holds: 8*len(D & G) != len(D)*len(G) or 8*len(D & H) != len(D)*len(H) or 8*len(G & H) != len(G)*len(H)
        feedback: >
          Every pair is independent as well, so your events are mutually independent. Make one pair
          fail.
    answer: (D, set(line[3:7]))
    hint: >
      Try three events of probability $\frac12$. How many outcomes must they share? Nothing stops two of them
      from being very alike.
solution: |
  Other answers are possible in both parts.

  **(a)** Cut $\Omega$ into four equal blocks, of which the first two make up $A$:
  {@ [set(order[k*h:(k + 1)*h]) for k in range(4)] @}. Join the first block to each of the others in turn, to
  get $A$, $B = {@ B0 @}$ and $C = {@ C0 @}$.

  Each event has probability $\frac12$, and any two meet in the first block, which has probability
  $\frac14 = \frac12 \cdot \frac12$. So each pair is independent. But all three also meet in that block, so

  $$P(A \cap B \cap C) = \tfrac14 \ne \tfrac18.$$

  **(b)** Take $G = D$ and $H = {@ set(line[3:7]) @}$. Each has probability $\frac12$, and the three share only
  the outcome {@ line[3] @}, so the triple rule holds: $\frac18 = \left(\frac12\right)^3$. But
  $P(D \cap G) = \frac12 \ne \frac14$, so $D$ and $G$ are dependent.

  So neither the rules for the pairs nor the rule for the triple is enough alone.
