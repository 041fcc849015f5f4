//! A sentence in both languages. `{0}`, `{1}` and so on stand for the values that it is given.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) english: &'static str,
    pub(crate) chinese: &'static str,
}

/// Makes a constant of each `Name: "English", "Chinese";`, and a test that the two agree.
macro_rules! catalogue {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(
            #[allow(non_upper_case_globals)]
            pub(crate) const $name: super::message::Message =
                super::message::Message { english: $english, chinese: $chinese };
        )*

        #[test]
        fn each_message_is_in_both_languages_with_the_same_values() {
            $(super::message::check($name);)*
        }
    };
}
pub(super) use catalogue;

#[cfg(test)]
pub(super) fn check(message: Message) {
    let values = |text: &str| {
        let mut numbers: Vec<usize> = text
            .split('{')
            .skip(1)
            .map(|piece| piece.split_once('}').unwrap().0.parse().unwrap())
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    };
    let is_chinese = |c| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let Message { english, chinese } = message;
    assert!(
        english.contains(char::is_alphabetic) && !english.contains(is_chinese),
        "{message:?}"
    );
    assert!(chinese.contains(is_chinese), "{message:?}");
    assert_eq!(values(english), values(chinese), "{message:?}");
    assert!(
        values(english)
            .into_iter()
            .enumerate()
            .all(|(index, number)| index == number),
        "{message:?}"
    );
}
