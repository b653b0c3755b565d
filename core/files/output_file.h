#pragma once

#include <QFileDevice>

#include <array>
#include <memory>
#include <ostream>
#include <stdexcept>
#include <system_error>

namespace ql {

/// A file that could not be written. Whatever stood under its name before is untouched.
class WriteError : public std::runtime_error {
public:
    /// Causes for which the system's own words would not help.
    enum class Obstacle : std::uint8_t { None, HeldOpen, ReservedName };

    WriteError(QString path, const QString& reason);
    WriteError(QString path, std::error_code cause)
        : WriteError(std::move(path), QString::fromLocal8Bit(cause.message().c_str())) {}
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] Obstacle obstacle() const { return obstacle_; }

private:
    QString path_;
    Obstacle obstacle_ = Obstacle::None;
};

/// The one way in which files are written. The new contents take the old ones' place at `commit`, whole, behind the
/// same links and with the same permissions. A pipe or a device gets them as they come. Throws `WriteError`.
class OutputFile : private std::streambuf {
public:
    explicit OutputFile(QString path);

    void write(QByteArrayView bytes);
    [[nodiscard]] std::ostream& stream() { return stream_; }
    void commit();

private:
    int sync() override;
    int_type overflow(int_type byte) override;

    QString path_;
    std::unique_ptr<QFileDevice> file_;
    std::array<char, 8192> buffer_{};
    std::ostream stream_{this};
};

void writeFile(const QString& path, const QByteArray& contents);
/// Returns false if the name is taken, even by another process in this instant.
bool writeNewFile(const QString& path, QByteArrayView contents);

/// Where writing to a path ends up, behind any links.
struct Destination {
    explicit Destination(const QString& name);

    QString path;
    /// It cannot be replaced: it is a pipe, a device or an open descriptor.
    bool isStream = false;
    /// For `/dev/stdout` and its like, or else -1.
    int descriptor = -1;
};

} // namespace ql
