title: Is it a σ-field?
skills: [1.2-sigma-check]
difficulty: 1
parameters: |
  n = randint(4, 5)
  Omega = set(range(1, n + 1))
  nothing = set()
  order = shuffle(Omega)
  i, j, k = split(n, 3)
  U, V, W = (set(order[:i]), set(order[i:i + j]), set(order[i + j:]))
  defect = choice(["none", "unions", "unions", "complements", "empty"])
  proper = {U, V, W, U | V, U | W, V | W}
  family = (proper | {nothing, Omega} if defect == "none"
    else {nothing, U, V, V | W, U | W, Omega} if defect == "unions"
    else {nothing, U, V, U | V, Omega} if defect == "complements" else proper | {Omega})
  has_complements(G) = all([Omega - S in G for S in G])
  has_unions(G) = all([(S | T) in G for S in G for T in G])
  is_field(G) = nothing in G and has_complements(G) and has_unions(G)
  shown(G) = ["$\Omega$" if S == Omega else S for S in G]
  a, b, c = sample(Omega, 3)
  others = [{nothing, Omega}, {nothing, {a, b}, Omega - {a, b}, Omega}, {nothing, {c}, Omega - {c}, Omega},
    {nothing, {a}, {a, c}, Omega}, {nothing, {a, b}, {a, c}, Omega - {a, b}, Omega - {a, c}, Omega},
    {{b}, Omega - {b}}]
statement: |
  Let $\Omega = {@ Omega @}$. The family $\mathcal{F}$ consists of these sets:

  {@ shown(family) @}.
parts:
  - name: tests
    type: select
    prompt: Which statements about $\mathcal{F}$ are true?
    shuffle: false
    options:
      - text: It contains $\varnothing$.
        correct: defect != "empty"
        check: nothing in family
        feedback: Look for the empty set in the list.
      - text: It contains the complement of each of its members.
        correct: defect in ["none", "unions"]
        check: has_complements(family)
        feedback: Pair each member with its complement, not forgetting $\Omega$.
      - text: It contains the union of any two of its members.
        correct: defect != "unions"
        check: has_unions(family)
        feedback: Try the unions of the smallest non-empty members first.
      - text: It is a σ-field on $\Omega$.
        correct: defect == "none"
        check: is_field(family)
        feedback: A σ-field must pass all three tests, the one on unions included.
      - text: It contains every subset of $\Omega$.
        feedback: There are $2^{{@ n @}}$ subsets. A σ-field need not hold them all.
    hint: Test the conditions one at a time. One missing set is enough for a test to fail.
  - name: fields
    type: select
    prompt: Each line below lists the members of another family. Which are σ-fields on $\Omega$?
    pick: 5
    options:
      - text: >
          {@ shown(others[0]) @}
        correct: true
        check: is_field(others[0])
        feedback: A σ-field can be very small. Apply the three tests to $\varnothing$ and $\Omega$ alone.
      - text: >
          {@ shown(others[1]) @}
        correct: true
        check: is_field(others[1])
        feedback: Work out the complement of ${@ {a, b} @}$, and the union of the two.
      - text: >
          {@ shown(others[2]) @}
        correct: true
        check: is_field(others[2])
        feedback: Work out the complement of ${@ {c} @}$, and the union of the two.
      - text: >
          {@ shown(others[3]) @}
        check: is_field(others[3])
        feedback: Look for the complement of ${@ {a} @}$.
      - text: >
          {@ shown(others[4]) @}
        check: is_field(others[4])
        feedback: Complements are not enough. Look for the union of ${@ {a, b} @}$ and ${@ {a, c} @}$.
      - text: >
          {@ shown(others[5]) @}
        check: is_field(others[5])
        feedback: Every σ-field contains $\varnothing$ and $\Omega$.
    hint: For each family check $\varnothing$, then complements, then unions.
solution: |
  A σ-field contains $\varnothing$ and is closed under complements and countable unions. On a finite
  $\Omega$ it is enough to try unions of two sets.

  **(a)** {@ "The members are all the unions of the blocks $" + tex(U) + "$, $" + tex(V) + "$ and $" + tex(W) + "$, with the empty set. Complements and unions of such sets are again such sets, so all three tests are passed."
    if defect == "none" else "The empty set is there, and the members pair off into complements. But the union of $" + tex(U) + "$ and $" + tex(V) + "$ is missing."
    if defect == "unions" else "The empty set is there, and so is every union. But the complement of $" + tex(U) + "$ is missing."
    if defect == "complements" else "Every union of two members is there. But the empty set is missing, and so $\Omega$ lacks its complement." @}
  So $\mathcal{F}$ {@ "is" if defect == "none" else "is not" @} a σ-field. It has {@ len(family) @} of the {@ 2^n @} subsets of $\Omega$.

  **(b)** {@ explain("fields",
    "The family of $\varnothing$ and $\Omega$ alone is a σ-field.",
    "Any family of the form $\{\varnothing, A, A^c, \Omega\}$ is a σ-field.",
    "Any family of the form $\{\varnothing, A, A^c, \Omega\}$ is a σ-field.",
    "The family that holds $" + tex({a}) + "$ and $" + tex({a, c}) + "$ lacks their complements.",
    "The family that holds $" + tex({a, b}) + "$ and $" + tex({a, c}) + "$ lacks their union, $" + tex({a, b, c}) + "$.",
    "A family without $\varnothing$ is never a σ-field.") @}
