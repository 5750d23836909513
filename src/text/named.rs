//! The words for the options of a choice.

use clap::ValueEnum;

/// The words of an option, which flags and forms both take from its [`ValueEnum`].
pub trait Named: ValueEnum {
    fn name(&self) -> String {
        self.to_possible_value().unwrap_or_default().get_name().to_owned()
    }

    /// What the option means, in a few words.
    fn about(&self) -> String {
        self.to_possible_value()
            .unwrap_or_default()
            .get_help()
            .cloned()
            .unwrap_or_default()
            .to_string()
    }
}

impl<T: ValueEnum> Named for T {}
