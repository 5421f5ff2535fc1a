//! Big numbers as slices of 64-bit limbs, lowest first, for loops that cannot afford to allocate.

use unriddle_core::BigUint;

/// Adds `value × factor` to a sum that has room for it.
#[inline(always)]
pub(super) fn add_product(sum: &mut [u64], value: &[u64], factor: u64) {
    let mut carry = 0;
    for (index, limb) in sum.iter_mut().enumerate() {
        (*limb, carry) = value.get(index).unwrap_or(&0).carrying_mul_add(factor, *limb, carry);
    }
}

/// Multiplies a number, which grows if it must.
#[inline(always)]
pub(super) fn scale(value: &mut Vec<u64>, factor: u64) {
    let mut carry = 0;
    for limb in value.iter_mut() {
        (*limb, carry) = limb.carrying_mul(factor, carry);
    }
    if carry != 0 {
        value.push(carry);
    }
}

pub(super) fn to_big(limbs: &[u64]) -> BigUint {
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}
