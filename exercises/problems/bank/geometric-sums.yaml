title: Geometric sums, infinite and finite
skills: [4.3-series]
difficulty: 1
parameters: |
  z = choice([1/2, 1/3, 2/3, 1/4, 3/4, 2/5, -1/2, -1/3, -2/3])
  j = randint(1, 3)
  r = randint(2, 5)
  i = randint(1, 3)
  top = i + (randint(5, 7) if r == 2 else 3 if r > 3 else 4)
  n = symbol(4, 12, integer=true)
statement: |
  Find each sum in closed form.
parts:
  - name: infinite
    type: number
    prompt: $\displaystyle\sum_{k={@ j @}}^{\infty} {@ frac(z) @}^k$
    answer: z^j/(1 - z)
    check: series(z^k, k, j, inf)
    hint: Take out the first term as a factor.
    mistakes:
      - answer: 1/(1 - z)
        feedback: That is the sum from $k = 0$. This one starts later.
      - answer: z^(j + 1)/(1 - z)
        feedback: The term with $k = {@ j @}$ is included.
  - name: general
    type: expression
    prompt: $\displaystyle\sum_{k={@ i @}}^{n} {@ r @}^k$, in terms of $n$, for whole numbers $n \ge 4$.
    answer: (r^(n + 1) - r^i)/(r - 1)
    check: series(r^k, k, i, n)
    hint: Call the sum $S$. Nearly everything cancels in ${@ r @}S - S$.
    mistakes:
      - answer: (r^n - r^i)/(r - 1)
        feedback: >
          You are one term short. Both ends are included, so from $j$ to $n$ there are $n - j + 1$
          terms.
      - answer: (r^(n + 1) - 1)/(r - 1)
        feedback: That is the sum from $k = 0$. This one starts later.
  - name: value
    type: integer
    prompt: $\displaystyle\sum_{k={@ i @}}^{{@ top @}} {@ r @}^k$
    answer: subs(general, n, top)
    check: sum([r^k for k in range(i, top + 1)])
    hint: Use your formula from (b).
    mistakes:
      - answer: (r^top - r^i)/(r - 1)
        feedback: You have left out the last term.
solution: |
  **(a)** The ratio $z = {@ frac(z) @}$ lies between $-1$ and $1$, so the series converges to its first term divided
  by $1 - z$:

  $${@ frac(z^j) @} \div {@ frac(1 - z) @} = {@ frac(infinite) @}.$$

  **(b)** A finite geometric sum needs only a ratio other than 1. Call the sum $S$. In ${@ r @}S - S$ all but two
  terms cancel, leaving ${@ r @}^{n+1} - {@ r^i @}$. So

  $$S = {@ "2^{n+1} - " + tex(r^i) if r == 2 else "\frac{" + tex(r) + "^{n+1} - " + tex(r^i) + "}{" + tex(r - 1) + "}" @}.$$

  **(c)** Put $n = {@ top @}$. Since ${@ r @}^{{@ top + 1 @}} = {@ r^(top + 1) @}$, the sum is {@ value @}.
