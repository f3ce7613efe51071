title: The reliability of a system
skills: [1.4-systems]
difficulty: 2
parameters: |
  system, unit = choice([("cooling system", "pump"), ("signalling circuit", "relay"), ("data link", "router"), ("fuel line", "valve")])
  r = [k/10 for k in sample([5, 6, 7, 8, 9], 4)]
  chains = choice([true, false])
  p = symbol(0, 1)
  works(x) = (x[0] + x[1] == 2 or x[2] + x[3] == 2) if chains else (x[0] + x[1] > 0 and x[2] + x[3] > 0)
  states = product([0, 1], repeat=4)
  chance(x, rs) = prod([v if s == 1 else 1 - v for s, v in zip(x, rs)])
  series_of(x, y) = x*y
  parallel_of(x, y) = 1 - (1 - x)*(1 - y)
  inner(x, y) = series_of(x, y) if chains else parallel_of(x, y)
  outer(x, y) = parallel_of(x, y) if chains else series_of(x, y)
  second = inner(r[2], r[3])
  written(x, y, in_series) = (tex(x) + " \times " + tex(y) if in_series else "1 - " + tex(1 - x) + " \times " + tex(1 - y))
model: |
  A ~ Bernoulli(r[0])
  B ~ Bernoulli(r[1])
  C ~ Bernoulli(r[2])
  D ~ Bernoulli(r[3])
statement: |
  A {@ system @} has four {@ unit @}s, which work independently with these probabilities.

  {@ table(r, columns=["A", "B", "C", "D"]) @}

  A and B form the first block, and C and D the second. Within each block the {@ unit @}s are in
  {@ "series: the block works only if both do" if chains else "parallel: the block works if at least one does" @}.
  The two blocks are in {@ "parallel: the system works if at least one block does" if chains else "series: the system works only if both blocks do" @}.

  $${@ "\longrightarrow \left[\begin{matrix} \text{A} \longrightarrow \text{B} \\ \text{C} \longrightarrow \text{D} \end{matrix}\right] \longrightarrow" if chains
    else "\longrightarrow \left[\begin{matrix} \text{A} \\ \text{B} \end{matrix}\right] \longrightarrow \left[\begin{matrix} \text{C} \\ \text{D} \end{matrix}\right] \longrightarrow" @}$$
parts:
  - name: block
    type: probability
    prompt: Find the probability that the first block works.
    answer: inner(r[0], r[1])
    check: P(A + B == 2 if chains else A + B > 0)
    hint: In series, multiply the chances of working. In parallel, multiply the chances of failing.
    mistakes:
      - answer: outer(r[0], r[1])
        feedback: You have exchanged series and parallel. Does the block need both {@ unit @}s, or only one?
  - name: whole
    type: probability
    prompt: Find the probability that the system works.
    answer: outer(block, second)
    check:
      - P(works([A, B, C, D]))
      - sum([chance(x, r) for x in states if works(x)])
    hint: The blocks share no {@ unit @}, so treat them as two independent components.
    mistakes:
      - answer: block + second
        when: chains and r[0]*r[1] + second <= 1
        feedback: Adding counts twice the case in which both blocks work.
      - answer: inner(block, second)
        feedback: The blocks are not joined in the same way as the {@ unit @}s inside them.
  - name: general
    type: expression
    prompt: >
      Suppose instead that each {@ unit @} works with probability $p$. Find the probability that the
      system works, in terms of $p$.
    answer: outer(inner(p, p), inner(p, p))
    check: sum([chance(x, repeat(p, 4)) for x in states if works(x)])
    hint: Repeat the same two steps with $p$ in place of each number.
    mistakes:
      - answer: 2*p^2 if chains else 4*p^2
        feedback: >
          Probabilities in parallel cannot simply be added, since both paths may work. Try $p = 1$ in
          your formula.
      - answer: inner(outer(p, p), outer(p, p))
        feedback: You have exchanged series and parallel.
solution: |
  Independent components in series all work with the product of their probabilities. In parallel, they all
  *fail* with the product of their failure probabilities.

  **(a)** The first block works with probability ${@ written(r[0], r[1], chains) @} = {@ block @}$.

  **(b)** The second works with probability ${@ written(r[2], r[3], chains) @} = {@ second @}$. The blocks are
  independent and in {@ "parallel" if chains else "series" @}, so the system works with probability

  $${@ written(block, second, not chains) @} = {@ whole @}.$$

  **(c)** Each block now works with probability ${@ inner(p, p) @}$, so the system works with probability

  $${@ general @}.$$
