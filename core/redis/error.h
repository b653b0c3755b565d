#pragma once

#include <cstdint>
#include <exception>
#include <string>

namespace ql::redis {

/// What went wrong with a server. It never holds a password.
struct Trouble {
    enum class Kind : std::uint8_t {
        BadUrl,
        BadName,
        NoUnixSockets,
        BadChoice, ///< of a private server; `detail` is the variable's value
        NotInstalled,
        NotStarted,   ///< `detail` is the server's last output
        NotStartedIn, ///< with no output; `detail` is the temporary folder
        CannotListen, ///< `server` is the address, and `detail` the port
        Unreachable,  ///< `detail` is the system's reason
        Frozen,
        WrongPassword,
        NotAllowed,
        OtherScripts, ///< the server lacks this version's, and this user may not load them
        WrongType,    ///< `detail` is the key
        TooOld,
        Full,
        OutOfMemory,
        Unsupported, ///< `detail` is a key of the scenario
        Other,       ///< `detail` is the server's own message
    };
    Kind kind = Kind::Other;
    std::string server = {};
    std::string detail = {};
    bool operator==(const Trouble&) const = default;
};

class Error : public std::exception {
public:
    explicit Error(Trouble trouble) : trouble_(std::move(trouble)) {}
    [[nodiscard]] const char* what() const noexcept override { return "Redis error"; }
    [[nodiscard]] const Trouble& trouble() const { return trouble_; }

private:
    Trouble trouble_;
};

} // namespace ql::redis
