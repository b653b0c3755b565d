#pragma once

#include <QString>

#include <optional>

namespace ql {

/// Which numbers an exercise has. 0 stands for those in the lesson's file.
using Variant = std::uint32_t;
inline constexpr Variant variantCount = 1U << 20U;

/// Five letters and digits, none of which can be mistaken for another. The last one catches typos.
QString variantCode(Variant variant);
/// In any case, and with O for 0 or I for 1. Empty if it is no code.
std::optional<Variant> parseVariantCode(const QString& typed);

} // namespace ql
