//! A file's bytes as text. Its tables outweigh the rest of the product, so it is a module of its
//! own, which the page loads when a file is opened.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A board has too few letters to show its language, and most of ours are saved in Korea.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
