// Adds what Swift needs to the native harness: arguments and answers in whichever types a submission declares.
@_implementationOnly import Harness

/// A `Kind` is a type of the problem's signature. Its scalar is the first letter of that scalar's name.
public struct Kind {
    let scalar: Character
    let depth: Int
    let parameter: String

    public init(_ scalar: Character, _ depth: Int, _ parameter: String) {
        (self.scalar, self.depth, self.parameter) = (scalar, depth, parameter)
    }

    var element: Kind { Kind(scalar, depth - 1, parameter) }
}

/// The names are long, since a submission may extend the same types.
public protocol Answer {
    static func lockjudgeFits(_ kind: Kind) -> Bool
    func lockjudgeWrite(asBool: Bool)
}

public protocol Argument: Answer {
    static func lockjudgeRead(_ kind: Kind) -> Self
}

private func take<T: Numeric>(_: T.Type) -> T {
    UnsafeRawPointer(lockjudge_take(UInt(MemoryLayout<T>.size))).loadUnaligned(as: T.self)
}

private func takeInteger(_ kind: Kind) -> Int64 {
    kind.scalar == "i" ? Int64(take(Int32.self)) : kind.scalar == "l" ? take(Int64.self) : Int64(take(UInt8.self))
}

extension Argument where Self: FixedWidthInteger {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { kind.depth == 0 && kind.scalar != "s" }

    public static func lockjudgeRead(_ kind: Kind) -> Self {
        if kind.scalar == "d" {
            let real = take(Double.self)
            guard let value = Self(exactly: real) else { lockjudge_real_misfit(kind.parameter, real, "\(Self.self)") }
            return value
        }
        let integer = takeInteger(kind)
        guard let value = Self(exactly: integer) else { lockjudge_integer_misfit(kind.parameter, integer, "\(Self.self)") }
        return value
    }

    public func lockjudgeWrite(asBool: Bool) {
        if asBool && (self == 0 || self == 1) { return lockjudge_put_bool(self == 1 ? 1 : 0) }
        lockjudge_put_integer(self < 0 ? 1 : 0, UInt64(magnitude))
    }
}

extension Argument where Self: BinaryFloatingPoint {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { kind.depth == 0 && kind.scalar != "s" }

    /// A `Float` may round a fraction, but not overflow.
    public static func lockjudgeRead(_ kind: Kind) -> Self {
        if kind.scalar == "d" {
            let real = take(Double.self)
            if Self(real).isInfinite { lockjudge_real_misfit(kind.parameter, real, "\(Self.self)") }
            return Self(real)
        }
        let integer = takeInteger(kind)
        guard let value = Self(exactly: integer) else { lockjudge_integer_misfit(kind.parameter, integer, "\(Self.self)") }
        return value
    }

    public func lockjudgeWrite(asBool: Bool) { lockjudge_put_real(Double(self)) }
}

extension Int: Argument {}
extension Int8: Argument {}
extension Int16: Argument {}
extension Int32: Argument {}
extension Int64: Argument {}
extension UInt: Argument {}
extension UInt8: Argument {}
extension UInt16: Argument {}
extension UInt32: Argument {}
extension UInt64: Argument {}
extension Float: Argument {}
extension Double: Argument {}

extension Bool: Argument {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { kind.depth == 0 && kind.scalar == "b" }
    public static func lockjudgeRead(_ kind: Kind) -> Bool { take(UInt8.self) == 1 }
    public func lockjudgeWrite(asBool: Bool) { lockjudge_put_bool(self ? 1 : 0) }
}

extension String: Argument {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { kind.depth == 0 && kind.scalar == "s" }

    public static func lockjudgeRead(_ kind: Kind) -> String {
        let length = Int(take(UInt32.self))
        return String(decoding: UnsafeRawBufferPointer(start: lockjudge_take(UInt(length)), count: length), as: UTF8.self)
    }

    public func lockjudgeWrite(asBool: Bool) { lockjudge_put_text(self, UInt(utf8.count)) }
}

extension Character: Argument {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { String.lockjudgeFits(kind) }

    public static func lockjudgeRead(_ kind: Kind) -> Character {
        let text = String.lockjudgeRead(kind)
        if text.count != 1 { lockjudge_length_misfit(kind.parameter, UInt(text.count), "Character") }
        return Character(text)
    }

    public func lockjudgeWrite(asBool: Bool) { String(self).lockjudgeWrite(asBool: asBool) }
}

extension Substring: Answer {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { String.lockjudgeFits(kind) }
    public func lockjudgeWrite(asBool: Bool) { String(self).lockjudgeWrite(asBool: asBool) }
}

extension Optional: Answer where Wrapped: Answer {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { Wrapped.lockjudgeFits(kind) }
    public func lockjudgeWrite(asBool: Bool) { self?.lockjudgeWrite(asBool: asBool) ?? lockjudge_put_text(nil, 0) }
}

extension Answer where Self: Collection, Element: Answer {
    public static func lockjudgeFits(_ kind: Kind) -> Bool { kind.depth > 0 && Element.lockjudgeFits(kind.element) }

    public func lockjudgeWrite(asBool: Bool) {
        lockjudge_put_bracket(CChar(UInt8(ascii: "[")))
        for item in self { item.lockjudgeWrite(asBool: asBool) }
        lockjudge_put_bracket(CChar(UInt8(ascii: "]")))
    }
}

extension Array: Answer where Element: Answer {}
extension ArraySlice: Answer where Element: Answer {}

extension Array: Argument where Element: Argument {
    public static func lockjudgeRead(_ kind: Kind) -> [Element] {
        let element = kind.element
        return (0..<take(UInt32.self)).map { _ in Element.lockjudgeRead(element) }
    }
}

private var answerRequest: () -> Void = {}

/// Never returns. `prepare` reads the arguments, and gives the call that is to be timed.
public func serve<Result: Answer>(fits: [Bool], returns: Kind, prepare: @escaping () -> () throws -> Result) {
    // Any type in place of a bool is only a wrong answer.
    let wantsBool = returns.scalar == "b"
    if fits.contains(false) || !(Result.lockjudgeFits(returns) || wantsBool && returns.depth == 0) {
        lockjudge_refuse_signature()
    }
    answerRequest = {
        let call = prepare()
        lockjudge_start_clock()
        let answer = try! call()
        lockjudge_stop_clock()
        answer.lockjudgeWrite(asBool: wantsBool)
        lockjudge_finish()
    }
    lockjudge_serve { answerRequest() }
}
