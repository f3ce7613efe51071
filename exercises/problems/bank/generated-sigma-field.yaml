title: The smallest σ-field that holds given events
skills: [1.2-sigma-generate]
difficulty: 2
parameters: |
  n = randint(4, 5)
  Omega = set(range(1, n + 1))
  nothing = set()
  A = set(sample(Omega, randint(2, 3)))
  B = set(sample(Omega, randint(1, 3)))
  regions = [A & B, A - B, B - A, Omega - (A | B)]
  blocks = [S for S in regions if len(S) > 0]
  require(2 < len(blocks) < n)
  big = [S for S in blocks if len(S) > 1][0]
  lone = {list(big)[0]}
  other = choice([S for S in blocks if S != big])
  with_complements(G) = G | set([Omega - S for S in G])
  with_unions(G) = set([S | T for S in G for T in G])
  grow(G) = with_unions(with_complements(G))
  closure = grow(grow(grow({nothing, A, B})))
statement: |
  Let $\Omega = {@ Omega @}$, $A = {@ A @}$ and $B = {@ B @}$. Let $\mathcal{F}$ be the smallest
  σ-field on $\Omega$ that contains both $A$ and $B$.
parts:
  - name: size_A
    type: integer
    prompt: First take $A$ alone. How many sets are in the smallest σ-field on $\Omega$ that contains $A$?
    answer: 4
    check: len(grow(grow({nothing, A})))
    hint: Start with $A$ and add only what the definition forces you to add.
    mistakes:
      - answer: 2
        feedback: Every σ-field also contains $\varnothing$ and $\Omega$.
      - answer: 3
        feedback: One set is missing. Have you counted $\varnothing$, $\Omega$ and the complement?
      - answer: 2^n
        feedback: The power set is a σ-field that contains $A$, but it is not the smallest.
  - name: atoms
    type: set
    prompt: >
      An atom of $\mathcal{F}$ is a non-empty member that has no smaller non-empty member inside it.
      List the atoms as a set of sets, in the style {{6}, {7, 8}}.
    answer: set(blocks)
    check: set([S for S in closure if count([T <= S for T in closure]) == 2])
    hint: Draw the Venn diagram of $A$ and $B$, and write each point in its region.
    mistakes:
      - answer: set([{w} for w in Omega])
        feedback: Two points in the same region of the Venn diagram can never be separated by $A$ and $B$.
  - name: size
    type: integer
    prompt: How many sets are in $\mathcal{F}$?
    answer: 2^len(blocks)
    follow_through: 2^len(atoms)
    check: len(closure)
    hint: A member is a union of atoms, and each atom is either in it or out of it.
    mistakes:
      - answer: 2^n
        feedback: That counts every subset of $\Omega$. A member of $\mathcal{F}$ cannot split an atom.
      - answer: 2^len(blocks) - 1
        feedback: Remember that $\varnothing$ and $\Omega$ are both members.
      - answer: 2^len(blocks) - 2
        feedback: Remember that $\varnothing$ and $\Omega$ are both members.
  - name: members
    type: select
    prompt: Which of these are in $\mathcal{F}$?
    pick: 5
    options:
      - text: $\varnothing$
        correct: true
        check: nothing in closure
        feedback: The definition itself settles whether $\varnothing$ is a member.
      - text: ${@ Omega @}$
        correct: true
        check: Omega in closure
        feedback: $\Omega$ is the complement of $\varnothing$.
      - text: ${@ big | other @}$
        correct: true
        check: (big | other) in closure
        feedback: Every union of atoms is a member.
      - text: ${@ other @}$
        correct: true
        check: other in closure
        feedback: Each region of the Venn diagram can be made from $A$ and $B$.
      - text: ${@ lone @}$
        check: lone in closure
        feedback: Not every subset is a member. Does ${@ lone @}$ split an atom?
      - text: ${@ lone | other @}$
        check: (lone | other) in closure
        feedback: Not every subset is a member. Does ${@ lone | other @}$ split an atom?
    hint: A set is a member exactly when it takes all or none of each atom.
solution: |
  **(a)** With $A$ we must have $A^c = {@ Omega - A @}$, $\varnothing$ and $\Omega$. These 4 sets are
  already closed under complements and unions.

  **(b)** $A$ and $B$ cut $\Omega$ into the regions of a Venn diagram.

  {@ table([regions[:2], regions[2:]], columns=["in $B$", "not in $B$"], rows=["in $A$", "not in $A$"]) @}

  Each region must be in $\mathcal{F}$, and nothing built from $A$ and $B$ can split one. The atoms are
  the non-empty regions: {@ list(atoms) @}.

  **(c)** The members are the unions of atoms. Each of the {@ len(blocks) @} atoms is in or out, which
  gives $2^{{@ len(blocks) @}} = {@ size @}$ sets, counting $\varnothing$ and $\Omega$.

  **(d)** A set is a member when it takes all or none of each atom.
  {@ explain("members",
    "$\varnothing$ takes none of any.",
    "$\Omega$ takes all of each.",
    "$" + tex(big | other) + "$ is a union of two atoms.",
    "$" + tex(other) + "$ is itself an atom.",
    "$" + tex(lone) + "$ splits the atom $" + tex(big) + "$, so it is not a member.",
    "$" + tex(lone | other) + "$ splits the atom $" + tex(big) + "$, so it is not a member.") @}
