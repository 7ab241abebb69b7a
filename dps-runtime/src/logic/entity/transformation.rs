//! A display's `transformation`. A matrix is taken apart by the singular value decomposition of McAdams and others
//! (2011), in 32-bit floats and five sweeps, which is what gives packs the digits that they see in the game.

use std::array::from_fn;

use crate::id::name;
use crate::nbt::{Compound, Nbt, compound};

/// By row, then column.
type Matrix = [[f32; 3]; 3];
/// x, y, z, w
type Quaternion = [f32; 4];

const NO_ROTATION: Quaternion = [0.0, 0.0, 0.0, 1.0];
const PLANES: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
const SWEEPS: usize = 5;
const TINY: f32 = 1e-6;

/// The saved form of a matrix of 16 numbers, or of the four parts.
pub(super) fn normalize(written: &Nbt) -> Option<Compound> {
    let Some(parts) = written.as_compound() else {
        let matrix = floats::<16>(written)?;
        let factor = 1.0 / matrix[15];
        let (left, scale, right) =
            decompose(from_fn(|row| from_fn(|at| matrix[row * 4 + at] * factor)));
        return Some(saved(from_fn(|row| matrix[row * 4 + 3] * factor), left, scale, right));
    };
    Some(saved(
        floats(parts.get(name!("translation"))?)?,
        rotation(parts.get(name!("left_rotation"))?)?,
        floats(parts.get(name!("scale"))?)?,
        rotation(parts.get(name!("right_rotation"))?)?,
    ))
}

fn saved(translation: [f32; 3], left: Quaternion, scale: [f32; 3], right: Quaternion) -> Compound {
    compound! {
        "translation" => Nbt::from_iter(translation),
        "left_rotation" => Nbt::from_iter(left),
        "scale" => Nbt::from_iter(scale),
        "right_rotation" => Nbt::from_iter(right),
    }
}

/// A list of exactly `N` numbers.
pub(super) fn floats<const N: usize>(list: &Nbt) -> Option<[f32; N]> {
    let mut floats = [0.0; N];
    for (index, float) in floats.iter_mut().enumerate() {
        *float = list.element(index)?.as_f32()?;
    }
    (list.element_count() == Some(N)).then_some(floats)
}

fn rotation(written: &Nbt) -> Option<Quaternion> {
    let Some(parts) = written.as_compound() else { return floats(written) };
    let [x, y, z] = floats(parts.get(name!("axis"))?)?;
    let (sin, cos) = libm::sincosf(parts.get(name!("angle"))?.as_f32()? * 0.5);
    Some([x * sin, y * sin, z * sin, cos])
}

fn decompose(matrix: Matrix) -> (Quaternion, [f32; 3], Quaternion) {
    let mut gram = product(transposed(matrix), matrix);
    let right = diagonalize(&mut gram);
    let mut rest = product(matrix, rotation_matrix(right));
    let mut left = NO_ROTATION;
    for (p, q) in PLANES {
        let turn = if gram[p][p] < TINY {
            Turn::clearing(rest[q][q], -rest[p][q])
        } else {
            Turn::clearing(rest[p][p], rest[q][p])
        };
        left = composed(left, turn.quaternion(p, q));
        rest = product(transposed(turn.matrix(p, q)), rest);
    }
    let [x, y, z, w] = right;
    (left, from_fn(|axis| rest[axis][axis]), [-x, -y, -z, w])
}

/// Jacobi's method. Gives the rotation that it applied to the symmetric matrix.
fn diagonalize(matrix: &mut Matrix) -> Quaternion {
    let mut total = NO_ROTATION;
    for (p, q) in PLANES.into_iter().cycle().take(SWEEPS * PLANES.len()) {
        let (above, below) = (matrix[p][q], matrix[q][p]);
        if above * above + below * below > TINY {
            let turn = Turn::balancing(matrix[p][p], 0.5 * (above + below), matrix[q][q]);
            total = composed(total, turn.quaternion(p, q));
            let turn = turn.matrix(p, q);
            *matrix = product(transposed(turn), product(*matrix, turn));
        }
    }
    let scale = 1.0 / total.iter().map(|part| part * part).sum::<f32>().sqrt();
    total.map(|part| part * scale)
}

/// A rotation within one plane, by the sine and cosine of half its angle.
#[derive(Clone, Copy)]
struct Turn {
    sin: f32,
    cos: f32,
}

impl Turn {
    fn normalized(sin: f32, cos: f32) -> Turn {
        let scale = 1.0 / (sin * sin + cos * cos).sqrt();
        Turn { sin: sin * scale, cos: cos * scale }
    }

    /// Roughly clears the corner of a symmetric 2 by 2 matrix.
    fn balancing(first: f32, corner: f32, last: f32) -> Turn {
        let cos = 2.0 * (first - last);
        if (3.0 + 2.0 * std::f32::consts::SQRT_2) * corner * corner < cos * cos {
            return Turn::normalized(corner, cos);
        }
        let (sin, cos) = libm::sincosf(std::f32::consts::FRAC_PI_8);
        Turn { sin, cos }
    }

    /// Clears the entry below a pivot.
    fn clearing(pivot: f32, below: f32) -> Turn {
        let length = libm::hypot(pivot.into(), below.into()) as f32;
        let (sin, cos) = (if length > TINY { below } else { 0.0 }, pivot.abs() + length.max(TINY));
        if pivot < 0.0 { Turn::normalized(cos, sin) } else { Turn::normalized(sin, cos) }
    }

    fn matrix(self, p: usize, q: usize) -> Matrix {
        let (sin, cos) = (2.0 * self.sin * self.cos, self.cos * self.cos - self.sin * self.sin);
        let mut matrix = [[0.0; 3]; 3];
        (matrix[p][p], matrix[p][q], matrix[q][p], matrix[q][q]) = (cos, -sin, sin, cos);
        matrix[3 - p - q][3 - p - q] = 1.0;
        matrix
    }

    fn quaternion(self, p: usize, q: usize) -> Quaternion {
        let axis = 3 - p - q;
        let mut quaternion = [0.0, 0.0, 0.0, self.cos];
        quaternion[axis] = if axis == 1 { -self.sin } else { self.sin };
        quaternion
    }
}

fn transposed(matrix: Matrix) -> Matrix {
    from_fn(|row| from_fn(|column| matrix[column][row]))
}

fn product(a: Matrix, b: Matrix) -> Matrix {
    a.map(|row| from_fn(|at| row[0] * b[0][at] + (row[1] * b[1][at] + row[2] * b[2][at])))
}

fn composed([x, y, z, w]: Quaternion, [i, j, k, r]: Quaternion) -> Quaternion {
    [
        w * i + (x * r + (y * k - z * j)),
        w * j + (-x * k + (y * r + z * i)),
        w * k + (x * j + (-y * i + z * r)),
        w * r + (-x * i + (-y * j - z * k)),
    ]
}

fn rotation_matrix([x, y, z, w]: Quaternion) -> Matrix {
    [
        [w * w + x * x - z * z - y * y, 2.0 * (x * y - z * w), 2.0 * (y * w + x * z)],
        [2.0 * (x * y + z * w), y * y - z * z + w * w - x * x, 2.0 * (y * z - x * w)],
        [2.0 * (x * z - y * w), 2.0 * (y * z + x * w), z * z - y * y - x * x + w * w],
    ]
}
