// Converts arguments and answers, in whichever types a submission declares.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;

namespace Lockjudge {
    // A Kind is a type of the problem's signature.
    sealed class Kind {
        public readonly Type Scalar;
        public readonly int Depth;
        public readonly Kind Element;

        public Kind(string name) {
            if (name[name.Length - 1] == ']') {
                Element = new Kind(name.Substring(0, name.Length - 2));
                Scalar = Element.Scalar;
                Depth = Element.Depth + 1;
            } else {
                Scalar = name == "int" ? typeof(int) : name == "long" ? typeof(long) : name == "double" ? typeof(double)
                    : name == "bool" ? typeof(bool) : typeof(string);
            }
        }

        public Type Template => Depth == 0 ? Scalar : Depth == 1 ? Scalar.MakeArrayType() : Scalar.MakeArrayType(Depth);

        public static bool IsNumber(Type type) =>
            !type.IsEnum && Type.GetTypeCode(type) >= TypeCode.SByte && Type.GetTypeCode(type) <= TypeCode.Decimal;

        // Returns the type of the items, for an array or for anything that a List can stand for.
        public static Type ItemOf(Type type) {
            if (type.IsArray) return type.GetElementType();
            Type[] items = type.GetGenericArguments();
            return items.Length == 1 && type.IsAssignableFrom(typeof(List<>).MakeGenericType(items)) ? items[0] : null;
        }

        public bool CanBePassedAs(Type type) {
            if (Depth == 0) return type == Scalar || (Scalar == typeof(string) ? type == typeof(char) : IsNumber(type));
            Type item = ItemOf(type);
            if (item == null || type.IsArray && type.GetArrayRank() > Depth) return false;
            return (type.IsArray && type.GetArrayRank() == 2 ? Element.Element : Element).CanBePassedAs(item);
        }

        // What a collection holds shows only in the answer, and so does any other type in place of a bool.
        public bool CanBeReturnedAs(Type type) {
            if (type == typeof(object) || Depth == 0 && Scalar == typeof(bool)) return true;
            if (Depth == 0) return CanBePassedAs(Nullable.GetUnderlyingType(type) ?? type) || type.Name == "BigInteger";
            return type.IsArray ? CanBePassedAs(type) : type != typeof(string) && typeof(IEnumerable).IsAssignableFrom(type);
        }
    }

    sealed class Misfit : Exception {
        public Misfit(string parameter, string what, Type type)
            : base("the argument `" + parameter + "` has " + what + ", which does not fit in `" + type.Name + "`") {}
    }

    sealed class Arguments {
        readonly byte[] body;
        readonly BinaryReader reader;
        string parameter;

        public Arguments(byte[] body) {
            this.body = body;
            reader = new BinaryReader(new MemoryStream(body));
        }

        public object[] Read(Kind[] kinds, ParameterInfo[] declared) {
            var values = new object[declared.Length];
            for (int place = 0; place < values.Length; place++) {
                parameter = declared[place].Name;
                values[place] = place < kinds.Length ? Read(kinds[place], declared[place].ParameterType) : Type.Missing;
            }
            return values;
        }

        object Read(Kind kind, Type type) {
            if (kind.Depth == 0) return ReadScalar(kind.Scalar, type);
            if (type.IsArray && type.GetArrayRank() == 2) return ReadRectangle(kind.Element, type);
            Array items = ReadArray(kind, Kind.ItemOf(type));
            return type.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(Kind.ItemOf(type)), new object[] {items});
        }

        Array ReadArray(Kind kind, Type item) {
            Array items = Array.CreateInstance(item, reader.ReadInt32());
            if (kind.Depth == 1 && item == kind.Scalar && item.IsPrimitive) {
                Buffer.BlockCopy(body, (int)reader.BaseStream.Position, items, 0, Buffer.ByteLength(items));
                reader.BaseStream.Position += Buffer.ByteLength(items);
            } else {
                for (int place = 0; place < items.Length; place++) items.SetValue(Read(kind.Element, item), place);
            }
            return items;
        }

        Array ReadRectangle(Kind rowKind, Type type) {
            Type item = type.GetElementType();
            int rows = reader.ReadInt32();
            Array rectangle = Array.CreateInstance(item, rows, rows == 0 ? 0 : BitConverter.ToInt32(body, (int)reader.BaseStream.Position));
            for (int row = 0; row < rows; row++) {
                Array items = ReadArray(rowKind, item);
                if (items.Length != rectangle.GetLength(1)) throw new Misfit(parameter, "rows of different lengths", type);
                if (item.IsPrimitive) {
                    Buffer.BlockCopy(items, 0, rectangle, row * Buffer.ByteLength(items), Buffer.ByteLength(items));
                } else {
                    for (int column = 0; column < items.Length; column++) rectangle.SetValue(items.GetValue(column), row, column);
                }
            }
            return rectangle;
        }

        object ReadScalar(Type sent, Type type) {
            if (sent == typeof(string)) {
                string text = Encoding.UTF8.GetString(reader.ReadBytes(reader.ReadInt32()));
                if (type == sent) return text;
                if (text.Length != 1) throw new Misfit(parameter, "a length of " + text.Length, type);
                return text[0];
            }
            object value = sent == typeof(int) ? reader.ReadInt32() : sent == typeof(long) ? reader.ReadInt64()
                : sent == typeof(double) ? reader.ReadDouble() : (object)reader.ReadBoolean();
            if (type == sent) return value;
            try {
                object converted = Convert.ChangeType(value, type);
                // A `float` or a `decimal` may round a fraction, but nothing may drop it or overflow.
                bool mayRound = value is double && (converted is decimal || converted is float && !float.IsInfinity((float)converted));
                if (mayRound || Convert.ChangeType(converted, sent).Equals(value)) return converted;
            } catch (OverflowException) {
                // The misfit below says so.
            }
            throw new Misfit(parameter, "the value " + value, type);
        }
    }

    static class Json {
        // Says whether JSON can spell the value.
        public static bool Write(object value, Kind kind, StringBuilder json) {
            if (value == null) return false;
            if (value is string || value is char) return WriteText(value.ToString(), json);
            if (value is IEnumerable) return kind.Depth > 0 && WriteItems((IEnumerable)value, kind.Element, json);
            string text = value is bool ? ((bool)value ? "true" : "false")
                : value is double || value is float ? Convert.ToDouble(value).ToString("G17", CultureInfo.InvariantCulture)
                : Kind.IsNumber(value.GetType()) || value.GetType().Name == "BigInteger" ? value.ToString() : null;
            if (kind.Scalar == typeof(bool)) text = text == "1" ? "true" : text == "0" ? "false" : text;
            json.Append(text);
            return text != null;
        }

        static bool WriteItems(IEnumerable items, Kind element, StringBuilder json) {
            var rectangle = items as Array;
            if (rectangle != null && rectangle.Rank == 2) items = RowsOf(rectangle);
            json.Append('[');
            int start = json.Length;
            foreach (object item in items) {
                if (json.Length > start) json.Append(',');
                if (item == null) {
                    json.Append("null");
                } else if (!Write(item, element, json)) {
                    return false;
                }
            }
            json.Append(']');
            return true;
        }

        static IEnumerable RowsOf(Array rectangle) {
            for (int row = 0; row < rectangle.GetLength(0); row++) {
                var items = new object[rectangle.GetLength(1)];
                for (int column = 0; column < items.Length; column++) items[column] = rectangle.GetValue(row, column);
                yield return items;
            }
        }

        static bool WriteText(string text, StringBuilder json) {
            json.Append('"');
            foreach (char letter in text) {
                if (letter < ' ' || letter == '"' || letter == '\\' || char.IsSurrogate(letter)) {
                    json.Append("\\u").Append(((int)letter).ToString("x4"));
                } else {
                    json.Append(letter);
                }
            }
            json.Append('"');
            return true;
        }
    }
}
