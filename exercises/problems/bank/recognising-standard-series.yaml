title: Recognising a standard series
skills: [4.3-series]
difficulty: 2
parameters: |
  a = randint(2, 4)
  j = randint(1, 2)
  b = randint(2, 5)
  d = randint(2, 6)
  alternating = choice([true, false])
  n = symbol(1, 5, integer=true)
statement: |
  Match each sum to the exponential, binomial or logarithmic series, and give it in closed form.
parts:
  - name: exponential
    type: number
    prompt: $\displaystyle\sum_{k={@ j @}}^{\infty} \frac{{@ a @}^k}{k!}$
    answer: exp(a) - 1 - (a if j == 2 else 0)
    check: series(a^k/factorial(k), k, j, inf)
    exact: true
    hint: Which terms of the full series are missing?
    mistakes:
      - answer: exp(a)
        feedback: That is the sum from $k = 0$. Subtract what is missing.
      - answer: exp(a) - 1
        when: j == 2
        feedback: The term with $k = 1$ is missing too.
  - name: binomial_sum
    type: expression
    prompt: $\displaystyle\sum_{k=1}^{n} \binom{n}{k} {@ b @}^k$, in terms of the positive whole number $n$.
    answer: (1 + b)^n - 1
    check: series(binomial(n, k)*b^k, k, 1, n)
    hint: Compare it with the expansion of $(1 + z)^n$, and look at the first index.
    mistakes:
      - answer: (1 + b)^n
        feedback: The binomial theorem starts at $k = 0$, and this sum does not.
  - name: logarithmic
    type: number
    prompt: >
      $\displaystyle\sum_{k=1}^{\infty} \frac{{@ "(-1)^{k+1}" if alternating else "1" @}}{k \cdot {@ d
      @}^k}$
    answer: log((d + 1)/d) if alternating else log(d/(d - 1))
    check: series(((-1)^(k + 1) if alternating else 1)/(k*d^k), k, 1, inf)
    exact: true
    hint: A divisor $k$, with no factorial, points to a logarithm. Do the signs alternate?
    mistakes:
      - answer: log(d/(d - 1)) if alternating else log((d + 1)/d)
        feedback: The series for $\log(1 + z)$ alternates in sign, and the series for $-\log(1 - z)$ does not.
      - answer: log((d - 1)/d)
        when: not alternating
        feedback: Every term is positive, so the sum must be too. Check the sign in front of the logarithm.
solution: |
  **(a)** From $k = 0$ the sum would be $e^{{@ a @}}$. {@ "The first term, 1, is" if j == 1 else "The first two terms, 1 and " + tex(a) + ", are" @}
  missing, so the answer is ${@ exact(exponential) @}$.

  **(b)** From $k = 0$ the binomial theorem gives $(1 + {@ b @})^n$. The term with $k = 0$ is 1, so the answer is
  ${@ binomial_sum @}$.

  **(c)** For $-1 < z < 1$,

  $${@ "\sum_{k=1}^\infty \frac{(-1)^{k+1} z^k}{k} = \log(1 + z)" if alternating else "\sum_{k=1}^\infty \frac{z^k}{k} = -\log(1 - z)" @}.$$

  With $z = {@ frac(1/d) @}$ this is ${@ exact(logarithmic) @}$.
