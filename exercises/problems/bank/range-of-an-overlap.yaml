title: How large can the overlap be?
skills: [1.2-addition]
difficulty: 2
parameters: |
  who, first, second = choice([("candidate", "passes the written test", "passes the practical test"),
    ("flight", "leaves on time", "arrives on time"), ("reader", "takes the print edition", "uses the app"),
    ("hotel guest", "has breakfast", "uses the pool")])
  w = split(20, 4)    # both, A only, B only, neither
  i = w[0] + w[1]
  j = w[0] + w[2]
  a = i/20
  b = j/20
  none = w[3]/20
  require(i != j and i + j != 20 and min(i, j) > 3 and w[0]/20 != a*b)
  feasible = [k for k in range(21) if min(i - k, j - k, 20 - i - j + k) >= 0]
model: |
  cell ~ Discrete(range(4), w)
statement: |
  A randomly chosen {@ who @} {@ first @} (event $A$) with probability ${@ a @}$, and {@ second @}
  (event $B$) with probability ${@ b @}$. Nothing else is known about how the events are related.
parts:
  - name: overlap
    type: interval
    prompt: Give the interval of possible values of $P(A \cap B)$, from the least to the greatest.
    answer: (max(0, a + b - 1), min(a, b))
    check: (min(feasible)/20, max(feasible)/20)
    hint: >
      Call the overlap $x$, and write all four regions of the Venn diagram in terms of $x$. None can be
      negative.
    mistakes:
      - answer: (0, min(a, b))
        when: a + b > 1
        feedback: These events cannot be disjoint, since their probabilities add up to more than 1.
      - answer: (a + b - 1, min(a, b))
        when: a + b < 1
        feedback: A probability cannot be negative.
      - answer: (max(0, a + b - 1), max(a, b))
        feedback: The overlap lies inside each event, including the less likely one.
      - answer: (a*b, min(a, b))
        feedback: Independence is one possibility, but the overlap can be smaller than $P(A)P(B)$.
  - name: union
    type: interval
    prompt: Give the interval of possible values of $P(A \cup B)$.
    answer: (a + b - overlap[1], a + b - overlap[0])
    check: (min([i + j - k for k in feasible])/20, 1 - min([20 - i - j + k for k in feasible])/20)
    hint: The union is largest when the overlap is smallest.
    mistakes:
      - answer: (max(a, b), a + b)
        when: a + b > 1
        feedback: A probability cannot exceed 1.
  - name: both
    type: probability
    prompt: You now learn that the probability that neither event happens is ${@ none @}$. Find $P(A \cap B)$.
    answer: a + b - (1 - none)
    check: P(cell == 0)
    hint: First find $P(A \cup B)$, then rearrange the addition rule.
    mistakes:
      - answer: a*b
        feedback: The product rule needs independence, which you have not been given.
solution: |
  **(a)** Put $x = P(A \cap B)$. The four regions then have these probabilities.

  {@ table([["$x$", "$" + tex(a) + " - x$"], ["$" + tex(b) + " - x$", "$x " + tex(signed(1 - a - b)) + "$"]], columns=["$B$", "$B^c$"], rows=["$A$", "$A^c$"]) @}

  Any $x$ that leaves all four non-negative is possible, so ${@ overlap[0] @} \le x \le {@ overlap[1] @}$.
  At the upper end, the less likely event lies inside the other.

  **(b)** By the addition rule $P(A \cup B) = {@ a + b @} - x$, which runs from ${@ union[0] @}$ to ${@ union[1] @}$.

  **(c)** Now $P(A \cup B) = 1 - {@ none @} = {@ 1 - none @}$, so $x = {@ a + b @} - {@ 1 - none @} = {@ both @}$.
