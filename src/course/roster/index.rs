//! Finds members by an id or a name, however it is spelt.

use std::collections::HashMap;

use super::cells::squashed;

/// An index gives the places on the roster of the members that a key stands for.
#[derive(Default)]
pub(super) struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: String, member: usize) {
        if !key.is_empty() {
            let members = self.0.entry(key).or_default();
            members.extend((members.last() != Some(&member)).then_some(member));
        }
    }

    fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).map_or(&[], |members| members)
    }

    /// Excel drops leading zeros, so an id is also filed without them, behind a mark.
    fn id_keys(id: &str) -> [String; 2] {
        let id = id.to_lowercase();
        let short = format!("\0{}", id.trim_start_matches('0'));
        [id, short]
    }

    pub fn add_id(&mut self, id: &str, member: usize) {
        if !id.is_empty() {
            for key in Self::id_keys(id) {
                self.add(key, member);
            }
        }
    }

    pub fn only_with_id(&self, id: &str) -> Option<usize> {
        let keys = Self::id_keys(id);
        keys.iter().find_map(|key| match self.get(key) {
            [only] if !id.is_empty() => Some(*only),
            _ => None,
        })
    }

    /// Systems disagree on whether the family name comes first.
    pub fn add_person(&mut self, name: &str, member: usize) {
        let mut words: Vec<&str> = name.split([' ', ',']).collect();
        for _ in 0..words.len().min(8) {
            self.add_name(&words.concat(), member);
            words.rotate_right(1);
        }
    }

    pub fn add_name(&mut self, name: &str, member: usize) {
        self.add(squashed(name), member);
    }

    pub fn with_name(&self, name: &str) -> &[usize] {
        self.get(&squashed(name))
    }
}
