title: Gamma and beta integrals in disguise
skills: [4.7-gamma-beta, 4.6-integrate]
difficulty: 3
parameters: |
  h = randint(1, 3)
  rate = randint(2, 4)
  L = randint(2, 3)
  p = randint(2, 4)
  q = randint(2, 3)
  i = randint(0, 2)
  j = randint(1, 2)
  half(m) = prod([r + 1/2 for r in range(m)])*sqrt(pi)    # the gamma function at m + 1/2
  B = factorial(p)*factorial(q)/factorial(p + q + 1)
statement: |
  Write each integral in terms of the gamma or beta function, substituting where you need to, and evaluate it. Leave
  no gamma or beta function or factorial in your answer.
parts:
  - name: scaled
    type: number
    prompt: $\displaystyle\int_0^\infty x^{{@ 2*h - 1 @}/2} e^{-{@ rate @}x}\,dx$
    answer: half(h)/rate^(h + 1/2)
    check: quad(x^(h - 1/2)*exp(-rate*x), x, 0, inf)
    forbid: [gamma, beta, factorial]
    hint: Put $t = {@ rate @}x$. The argument of $\Gamma$ is one more than the power of $t$.
    mistakes:
      - answer: half(h)/rate^(h - 1/2)
        feedback: The substitution changes $dx$ too, which brings one more factor $1/{@ rate @}$.
      - answer: half(h - 1)/rate^(h + 1/2)
        feedback: The argument of $\Gamma$ is one more than the power of $t$.
  - name: stretched
    type: number
    prompt: $\displaystyle\int_0^{{@ L @}} x^{{@ p @}} ({@ L @} - x)^{{@ q @}}\,dx$
    answer: L^(p + q + 1)*B
    check: quad(x^p*(L - x)^q, x, 0, L)
    forbid: [gamma, beta, factorial]
    hint: Put $x = {@ L @}u$, so that $u$ runs from 0 to 1.
    mistakes:
      - answer: L^(p + q)*B
        feedback: The substitution changes $dx$ too, which brings one more factor {@ L @}.
      - answer: L^(p + q + 1)*beta(p, q)
        feedback: Each argument of $B$ is one more than the matching power.
      - answer: L^(p + q + 1)*factorial(p + 1)*factorial(q + 1)/factorial(p + q + 2)
        feedback: $\Gamma(n)$ is $(n - 1)!$, not $n!$.
  - name: halves
    type: number
    skills: [4.7-gamma-beta]
    prompt: $\displaystyle\int_0^1 u^{{@ 2*i - 1 @}/2} (1 - u)^{{@ 2*j - 1 @}/2}\,du$
    answer: half(i)*half(j)/factorial(i + j)
    check: quad(2*sin(w)^(2*i)*cos(w)^(2*j), w, 0, pi/2)
    forbid: [gamma, beta, factorial]
    hint: This is a beta function with half-integer arguments. Use $\Gamma(1/2) = \sqrt{\pi}$.
    mistakes:
      - answer: half(i)*half(j)/factorial(i + j + 1)
        feedback: Check the denominator. $\Gamma(n)$ is $(n - 1)!$, not $n!$.
solution: |
  The values of $\Gamma$ at $\frac12$, $\frac32$, $\frac52$ and $\frac72$ are {@ exact([half(m) for m in range(4)]) @}, by
  $\Gamma(a + 1) = a\,\Gamma(a)$.

  **(a)** Put $t = {@ rate @}x$. The power and $dx$ together bring a factor ${@ rate @}^{-{@ 2*h + 1 @}/2}$, so the integral is

  $$\frac{\Gamma({@ 2*h + 1 @}/2)}{{@ rate @}^{{@ 2*h + 1 @}/2}} = {@ exact(scaled) @}.$$

  **(b)** Put $x = {@ L @}u$. The two powers and $dx$ bring a factor ${@ L @}^{{@ p + q + 1 @}}$, so the integral is

  $${@ L @}^{{@ p + q + 1 @}} B({@ p + 1 @}, {@ q + 1 @}) = {@ L^(p + q + 1) @} \cdot \frac{{@ p @}!\;{@ q @}!}{{@ p + q + 1 @}!} = {@ frac(stretched) @}.$$

  **(c)** Adding 1 to each power gives the arguments of the beta function, so the integral is

  $$\frac{\Gamma({@ 2*i + 1 @}/2)\,\Gamma({@ 2*j + 1 @}/2)}{\Gamma({@ i + j + 1 @})} = {@ exact(halves) @}.$$
