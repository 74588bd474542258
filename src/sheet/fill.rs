//! What is written in a blank or marked on a picture, and who may see it.

/// What is written in a blank.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum Fill<T> {
    #[default]
    Empty,
    /// Printed for the pupil too.
    Given(T),
    /// Printed in the key alone.
    Answer(T),
}

impl<T> Fill<T> {
    /// An answer for the key, if there is one.
    pub fn answer(answer: Option<T>) -> Self {
        answer.map_or(Self::Empty, Self::Answer)
    }

    /// Changes what is written, but not who sees it.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Fill<U> {
        match self {
            Self::Empty => Fill::Empty,
            Self::Given(value) => Fill::Given(change(value)),
            Self::Answer(value) => Fill::Answer(change(value)),
        }
    }

    /// An answer, which the pupil sees too if it `is_given`.
    pub fn given_if(is_given: bool, value: T) -> Self {
        if is_given { Self::Given(value) } else { Self::Answer(value) }
    }

    /// What is written, whoever it is for.
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Empty => None,
            Self::Given(value) | Self::Answer(value) => Some(value),
        }
    }

    /// Whether only the key shows it.
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(_))
    }
}
