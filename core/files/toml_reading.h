#pragma once

#include "core/files/strings.h"
#include "core/model/problem.h"

#include <QStringList>
#include <toml++/toml.h>

/// What the readers of all TOML files share. Everything here throws `InputError`.
namespace ql::reading {

toml::table parse(const QString& text);

[[noreturn]] void refuse(const toml::node& where, Problem problem);

/// `prefix` is the table's own path, as it should stand in a message.
void requireKnownKeys(const toml::table& table, std::string_view prefix, std::span<const std::string_view> known);
void requireFormat(const toml::table& root, int newest);

/// It refuses more decimals than the domain keeps.
double value(const toml::node& node, std::string_view key, const Domain& domain);
/// The same for a domain that keeps only so many decimals. Rounding adds a notice.
double roundedValue(const toml::node& node, std::string_view key, const Domain& domain, Notices& notices);
double valueOr(const toml::table& table, std::string_view prefix, std::string_view name, const Domain& domain,
               double usual);
/// The position of a word in `choices`.
std::size_t choice(const toml::node& node, std::string_view key, std::span<const std::string_view> choices);
/// Those of a list, which must not be empty; or a single value; or for null, none.
std::vector<const toml::node*> items(const toml::node* node, std::string_view key);
QStringList names(const toml::node* node, std::string_view key);
std::string text(const toml::node& node, std::string_view key);
const toml::table& table(const toml::node& node, std::string_view key);
const toml::node& required(const toml::table& table, std::string_view prefix, std::string_view name);
/// The `[[key]]` tables, if there are any.
std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key);

/// The one that `typed` most likely stands for, or an empty text.
std::string nearestName(const QString& typed, const QStringList& names);
std::string joined(std::string_view prefix, std::string_view name);
int lineOf(const toml::node& node);

} // namespace ql::reading
