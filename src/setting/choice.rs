//! Closed sets of words, such as the difficulties.

/// An enum whose variants a lesson names by words.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each variant after its word, in the order in which messages list them.
    const NAMED: &'static [(&'static str, Self)];

    /// All the words.
    fn names() -> Vec<&'static str> {
        Self::NAMED.iter().map(|(name, _)| *name).collect()
    }

    /// The variant that has this word, in capitals or not.
    fn named(typed: &str) -> Option<Self> {
        let found = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        found.map(|(_, variant)| *variant)
    }

    /// The word for this variant.
    fn name(self) -> &'static str {
        let found = Self::NAMED.iter().find(|(_, variant)| *variant == self);
        found.map_or("", |(name, _)| name)
    }
}
