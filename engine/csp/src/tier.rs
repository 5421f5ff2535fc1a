//! Which techniques a what-if may use.

/// Which what-ifs may use a probe. Later ones are for fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// All of them. It is also bookkeeping that a hint takes for granted.
    Routine,
    /// All of them.
    Simple,
    /// Only those that are rated as harder.
    Hard,
    /// The same. It watches one unit, and finds nothing unless a [`Tier::Hard`] probe that watches only that does.
    Covered,
    /// None, because another probe does all that it does, or it would take too long.
    Never,
}

/// Which tiers are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Tiers {
    easiest: Tier,
    hardest: Tier,
}

impl Tiers {
    /// Those from one tier to another, with both.
    pub fn new(easiest: Tier, hardest: Tier) -> Self {
        Self { easiest, hardest }
    }

    /// Whether a tier is one of them.
    #[inline]
    pub fn has(self, tier: Tier) -> bool {
        (self.easiest..=self.hardest).contains(&tier)
    }
}
