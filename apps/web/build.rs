//! Has the crate built again when the page that it embeds changes.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
