title: Checking all four product rules
skills: [1.4-mutual, 1.4-check]
difficulty: 2
parameters: |
  order = shuffle(range(1, 9))
  kind = choice(["mutual", "pairs", "triple", "triple too"])
  patterns = ([[0, 1, 2, 3], [0, 1, 4, 5], [0, 2, 4, 6]] if kind == "mutual"
    else [[0, 1, 2, 3], [0, 1, 4, 5], [0, 1, 6, 7]] if kind == "pairs"
    else [[0, 1, 2, 3], [0, 1, 2, 4], [0, 5, 6, 7]] if kind == "triple"
    else [[0, 1, 2, 3], [0, 1, 2, 4], [0, 3, 4, 5]])
  A, B, C = shuffle([set([order[i] for i in pattern]) for pattern in patterns])
  meets = [A & B, A & C, B & C, A & B & C]
  labels = ["$A \cap B$", "$A \cap C$", "$B \cap C$", "$A \cap B \cap C$"]
  unmoved(S, T) = count([w in S for w in T])/len(T) == len(S)/8
model: |
  X ~ Discrete(range(1, 9))
statement: |
  A fair eight-sided die, with faces 1 to 8, is rolled once. Three events are

  $$\begin{aligned} A &= {@ A @}, \\ B &= {@ B @}, \\ C &= {@ C @}. \end{aligned}$$
parts:
  - name: all_three
    type: probability
    skills: [1.4-mutual]
    prompt: Find $P(A \cap B \cap C)$.
    answer: len(meets[3])/8
    check: P(X in A and X in B and X in C)
    hint: Count the faces that are in all three lists.
    mistakes:
      - answer: 1/8
        when: kind == "pairs"
        feedback: >
          Multiplying assumes mutual independence, which has not been shown. Count the faces in all
          three events.
  - name: facts
    type: select
    points: 2
    prompt: Which statements are true?
    shuffle: false
    options:
      - text: $A$ and $B$ are independent.
        correct: len(meets[0]) == 2
        check: unmoved(A, B)
        feedback: Compare $P(A \cap B)$ with $P(A)P(B)$.
      - text: $A$ and $C$ are independent.
        correct: len(meets[1]) == 2
        check: unmoved(A, C)
        feedback: Compare $P(A \cap C)$ with $P(A)P(C)$.
      - text: $B$ and $C$ are independent.
        correct: len(meets[2]) == 2
        check: unmoved(B, C)
        feedback: Compare $P(B \cap C)$ with $P(B)P(C)$.
      - text: $P(A \cap B \cap C)$ equals $P(A)P(B)P(C)$.
        correct: all_three == 1/8
        check: len(A & B & C)/8 == len(A)*len(B)*len(C)/8^3
        feedback: >
          The rule for the triple neither follows from the rules for the pairs nor implies them. Test it
          directly.
      - text: $A$, $B$ and $C$ are mutually independent.
        correct: kind in ["mutual", "pairs"] and all_three == 1/8
        check: len(set([(w in A, w in B, w in C) for w in order])) == 8
        feedback: Mutual independence needs the product rule for all three pairs and for the triple.
      - text: $A$, $B$ and $C$ are not mutually independent.
        correct: kind not in ["mutual", "pairs"] or all_three != 1/8
        check: len(set([(w in A, w in B, w in C) for w in order])) < 8
        feedback: Mutual independence fails exactly when at least one of the four product rules does.
    hint: There are four product rules to test, and each must be tested separately.
solution: |
  **(a)** The three events meet in ${@ meets[3] @}$, which has probability ${@ frac(all_three) @}$.

  **(b)** Each event has probability $\frac12$. Compare each intersection with the matching product.

  {@ table([[frac(len(S)/8), frac(v), "yes" if len(S)/8 == v else "no"] for S, v in zip(meets, [1/4, 1/4, 1/4, 1/8])], columns=["$P$", "product", "equal?"], rows=labels, corner="event") @}

  {@ "All four rules hold, so the events are mutually independent." if kind == "mutual"
    else "Every pair is independent, but the rule for the triple fails. So the events are not mutually independent." if kind == "pairs"
    else "The rule for the triple holds, but not every pair is independent. So the events are not mutually independent." @}
