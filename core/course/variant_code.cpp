#include "core/course/variant_code.h"

namespace ql {

namespace {

/// Crockford's base 32.
constexpr QStringView codeAlphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeDigits = 4;

} // namespace

QString variantCode(Variant variant) {
    QString code;
    unsigned check = 0;
    for (int place = codeDigits - 1; place >= 0; --place) {
        const unsigned digit = (variant >> (5U * static_cast<unsigned>(place))) & 31U;
        code += codeAlphabet[digit];
        // Doubling in the field of 32 elements, which shows up any wrong digit and any swap.
        check = (check ^ digit) << 1U;
        check ^= check >= 32 ? 0b100101U : 0U;
    }
    return code + codeAlphabet[check];
}

std::optional<Variant> parseVariantCode(const QString& typed) {
    QString code = typed.normalized(QString::NormalizationForm_KC).toUpper().simplified();
    code.remove(u' ').remove(u'-').replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    Variant variant = 0;
    for (const QChar letter : code.left(codeDigits)) {
        variant = variant << 5U | (static_cast<Variant>(codeAlphabet.indexOf(letter)) & 31U);
    }
    return variantCode(variant) == code ? std::optional(variant) : std::nullopt;
}

} // namespace ql
