//! The five age bands, which set the size of numbers, words and type.

use std::fmt;

use crate::problem::{Problem, Result};

/// An age band, named by its youngest age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    From5,
    From8,
    From11,
    From13,
    From15,
}

impl Band {
    /// Every band, youngest first.
    pub const ALL: [Self; 5] =
        [Self::From5, Self::From8, Self::From11, Self::From13, Self::From15];

    /// This band's entry in a row of a table by age.
    pub fn pick<T: Copy>(self, by_band: [T; 5]) -> T {
        by_band[self as usize]
    }

    /// The ages that it covers.
    pub fn ages(self) -> Ages {
        Ages {
            youngest: self.pick([5, 8, 11, 13, 15]),
            oldest: self.pick([7, 10, 12, 14, 18]),
        }
    }

    /// Body type, in points.
    pub fn type_size(self) -> f64 {
        self.pick([18.0, 14.0, 12.0, 12.0, 11.0])
    }

    /// The distance between writing lines, in millimetres.
    pub fn line_pitch(self) -> f64 {
        self.pick([16.0, 11.0, 9.0, 8.0, 8.0])
    }

    /// The variant of a message that this band can read.
    pub fn reading_level(self) -> &'static str {
        self.pick(["early", "young", "older", "older", "older"])
    }
}

/// The ages of a class. The youngest selects the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ages {
    pub youngest: u64,
    pub oldest: u64,
}

impl Ages {
    /// Reads `9`, `8-10`, `8 to 10`, `11+` or `9 years`.
    pub fn parse(text: &str) -> Result<Self> {
        let unclear = || {
            Problem::error(format!("`{text}` is not an age or a range of ages"))
                .hint("write the pupils' age in years, such as `9` or `8-10`")
        };
        let lower = text.to_lowercase();
        let mut words = lower
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty());
        // "Year 4" and "grade 4" are not ages.
        let known = ["to", "and", "up", "age", "ages", "years", "yrs", "old"];
        if !words.all(|word| known.contains(&word))
            || lower.contains('.')
            || lower.starts_with('-')
        {
            return Err(unclear());
        }
        let digits = lower
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        let numbers: Vec<u64> =
            digits.map(|digits| digits.parse().unwrap_or(u64::MAX)).collect();
        let (youngest, oldest) = match numbers[..] {
            [age] => (age, age),
            [youngest, oldest] if youngest <= oldest => (youngest, oldest),
            _ => return Err(unclear()),
        };
        if youngest < 5 || oldest > 18 {
            return Err(Problem::error(format!(
                "ages run from 5 to 18, and `{text}` is outside them"
            ))
            .hint("use `5` for younger children and `18` for adults"));
        }
        Ok(Self { youngest, oldest })
    }

    /// The band of the youngest.
    pub fn band(self) -> Band {
        Band::ALL
            .into_iter()
            .find(|band| self.youngest <= band.ages().oldest)
            .unwrap_or(Band::From15)
    }
}

impl fmt::Display for Ages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.youngest == self.oldest {
            write!(f, "{}", self.youngest)
        } else {
            write!(f, "{}-{}", self.youngest, self.oldest)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_youngest_age_selects_the_band() {
        for (text, band) in [
            ("7-9", Band::From5),
            ("8 – 10", Band::From8),
            ("12 to 14", Band::From11),
            ("15+", Band::From15),
        ] {
            assert_eq!(Ages::parse(text).unwrap().band(), band, "{text}");
        }
    }

    #[test]
    fn what_is_not_an_age_is_refused() {
        for text in ["year 5", "grade 6", "10-8", "4", "8-19", "8.5", "-9", "", "8 9 10"]
        {
            assert!(Ages::parse(text).is_err(), "{text}");
        }
    }
}
