//! Recipes and fitting, with no typesetting.

use super::recipe::Recipe;
use super::wish::Quick;
use crate::activity::Workbench;
use crate::band::Ages;
use crate::lesson::{self, File, Lesson};
use crate::problem::Report;

fn quick(game: &str, age: u64, counters: bool) -> Quick {
    Quick {
        rules: lesson::game(game, &[]).unwrap(),
        ages: Ages { youngest: age, oldest: age },
        minutes: Some(300),
        counters,
    }
}

/// A setting's type is checked by the compiler, but not its range or its kind.
#[test]
fn every_offer_is_one_that_a_saved_lesson_may_make() {
    for game in ["wythoff", "maharaja", "take-away", "moore-nim"] {
        for age in [5, 8, 11, 13, 15] {
            for (counters, suits) in [(true, true), (false, false)] {
                let quick = quick(game, age, counters);
                let mut lesson = quick.empty_lesson();
                for step in (Recipe { quick: &quick, suits: &|_| suits }).steps() {
                    for offer in step.offers {
                        lesson.add(offer.kind, offer.settings, Some(step.purpose));
                    }
                }

                let mut report = Report::default();
                Lesson::read(&File::new(game, &lesson.to_yaml()), &mut report);
                assert!(report.is_empty(), "{report}");
            }
        }
    }
}

#[test]
fn a_trial_that_cannot_be_laid_out_does_not_fit() {
    let has_maze = |lesson: &Lesson| {
        lesson
            .activities
            .iter()
            .any(|activity| activity.request.kind.name == "maze")
    };
    let quick = quick("wythoff", 9, true);
    let bench = Workbench::default();

    assert!(has_maze(&quick.lesson(&bench, |_| Some(1)).unwrap()));
    let fails_on_mazes = |lesson: &Lesson| (!has_maze(lesson)).then_some(1);
    assert!(!has_maze(&quick.lesson(&bench, fails_on_mazes).unwrap()));
}
