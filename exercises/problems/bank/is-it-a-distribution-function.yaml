title: Is it a distribution function?
skills: [2.2-cdf-valid]
difficulty: 1
parameters: |
  flaw = randint(0, 4)
  L = randint(2, 5)
  i, j = sorted(sample(range(2, 8), 2))
  bottom = 1/10 if flaw == 1 else 0
  top = choice([8/10, 9/10]) if flaw == 2 else 1
  start, end = (j/10, i/10) if flaw == 3 else (i/10, j/10)
  rate = (end - start)/L
  G(u) = bottom if u < 0 else start + rate*u if (u <= L if flaw == 4 else u < L) else top
  heights = [G(k/2) for k in range(-2, 2*L + 3)]
  falls = any([heights[k + 1] < heights[k] for k in range(len(heights) - 1)])
  gap = max([abs(G(u + 1/10^6) - G(u)) for u in [0, L]])
  k = randint(2, 5)
  x = symbol(-1, 6)
statement: |
  Consider the function

  $$G(x) = \begin{cases} {@ bottom @} & x < 0, \\ {@ frac(start) @} {@ "+" if rate > 0 else "-" @} {@ abs(rate)*x @} & 0 \le x {@ "\le" if flaw == 4 else "<" @} {@ L @}, \\ {@ top @} & x {@ ">" if flaw == 4 else "\ge" @} {@ L @}. \end{cases}$$
parts:
  - name: holds
    type: select
    prompt: Select every statement that is true of $G$.
    shuffle: false
    hint: Sketch $G$, marking which end of each jump belongs to the graph.
    options:
      - text: $G(x) \to 0$ as $x \to -\infty$.
        correct: flaw != 1
        check: G(-10^6) == 0
        feedback: The limit on the left is the value of the first piece.
      - text: $G(x) \to 1$ as $x \to \infty$.
        correct: flaw != 2
        check: G(10^6) == 1
        feedback: The limit on the right is the value of the last piece.
      - text: $G$ never decreases.
        correct: flaw != 3
        check: not falls
        feedback: Look at the slope of the middle piece, and the direction of each jump.
      - text: $G$ is right-continuous everywhere.
        correct: flaw != 4
        check: gap < 1/1000
        feedback: At each jump, compare the value of $G$ with its values just to the right.
      - text: $G$ is continuous everywhere.
        feedback: Compare the two sides of $x = 0$.
      - text: $G$ is a distribution function.
        correct: flaw == 0
        check: G(-10^6) == 0 and G(10^6) == 1 and not falls and gap < 1/1000
        feedback: It needs both limits, no decrease and right-continuity, and nothing more. Jumps are allowed.
  - name: others
    type: select
    prompt: Each function below is 0 for $x < 0$, and is given by its formula for $x \ge 0$. Select all those that are distribution functions.
    hint: Find the value at 0 and the limit at infinity, and ask whether the function ever falls.
    options:
      - text: $1 - e^{-{@ k @}x}$
        correct: true
        feedback: This rises steadily from 0 towards 1.
      - text: $1 - \frac{1}{{@ k @}}e^{-x}$
        correct: true
        feedback: It jumps at 0, but a jump is allowed. It only means that $P(X = 0) > 0$.
      - text: $(x + 1)/(x + {@ k @})$
        correct: true
        feedback: It jumps up at 0, which is allowed, and then rises towards 1.
      - text: $1 - {@ k @}e^{-x}$
        feedback: Find its value at 0. Can that be a probability?
      - text: $x/({@ k @}x + 1)$
        feedback: Find its limit as $x \to \infty$.
      - text: $(x + {@ k @})/(x + 1)$
        feedback: Its limit is 1, but it gets there from above.
      - text: ${@ k @}e^{-{@ k @}x}$
        feedback: This is a density. A distribution function cannot decrease.
solution: |
  A function is a distribution function exactly when it tends to 0 at $-\infty$ and to 1 at
  $\infty$, never decreases, and is right-continuous. It need not be continuous.

  **(a)** $G$ has limits ${@ bottom @}$ and ${@ top @}$. It jumps up at 0 and at {@ L @}, so it is not continuous, and between
  them it has slope ${@ frac(rate) @}$. At 0 it takes the value on the right of the jump, and at
  {@ L @} the value on the {@ "left" if flaw == 4 else "right" @}.
  {@ ["All four conditions hold, so $G$ is a distribution function.", "The limit at $-\infty$ is not 0, so $G$ is not a distribution function.", "The limit at $\infty$ is not 1, so $G$ is not a distribution function.", "The middle piece decreases, so $G$ is not a distribution function.", "So right-continuity fails, and $G$ is not a distribution function."][flaw] @}
  {@ "The other three conditions hold." if flaw > 0 else "" @}

  **(b)** Each candidate is right-continuous and is 0 on the left. So it is a distribution function
  just when its formula is at least 0 at $x = 0$, never falls after that, and tends to 1. Three do:
  $1 - e^{-{@ k @}x}$, $1 - \frac{1}{{@ k @}}e^{-x}$ and $(x + 1)/(x + {@ k @})$. The last two jump at 0, which is allowed.

  Of the rest, $1 - {@ k @}e^{-x}$ is negative at 0, and $x/({@ k @}x + 1)$ tends to $1/{@ k @}$. Both
  $(x + {@ k @})/(x + 1)$ and ${@ k @}e^{-{@ k @}x}$ start above 1 and decrease.
