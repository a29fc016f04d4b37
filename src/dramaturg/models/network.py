"""The way to a server: its address, the proxy, and the certificates that are trusted."""

import os
import re
import ssl
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from dramaturg.core.errors import InputError

BUNDLE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def address_in(variable: str) -> str:
    """Without the spaces and quotes that .env files and Windows leave around a value."""
    return os.environ.get(variable, "").strip().strip("\"'").strip()


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


def with_scheme(address: str) -> str:
    """HTTPS for what looks like a public service, so that a key is not sent to it in the clear."""
    if "://" in address:
        return address
    parts = urlsplit(f"//{address}")
    host = parts.hostname or ""
    is_public = parts.port == 443 or not (parts.port or as_ip(host) or "." not in host)
    return f"{'https' if is_public else 'http'}://{address}"


def is_address(url: str, schemes: tuple[str, ...] = ("http", "https")) -> bool:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        return False
    return parts.scheme in schemes and bool(re.fullmatch(r"[\w.:%-]+", host))


def proxy_for(scheme: str, host: str, port: int | None) -> str | None:
    ip = as_ip(host)
    if host == "localhost" or (ip and (ip.is_loopback or ip.is_unspecified)):
        return None
    proxies = getproxies()
    kind = scheme if scheme in proxies else "all"
    proxy = proxies.get(kind, "").strip()
    if not proxy or proxy_bypass(f"{host}:{port}" if port else host):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not is_address(proxy):
        raise InputError(
            f"{kind.upper()}_PROXY should be an HTTP proxy's HOST:PORT or URL. Correct it, or add "
            f"{host} to NO_PROXY."
        )
    return proxy


def trusted_certificates() -> ssl.SSLContext:
    """The system's, or those in SSL_CERT_FILE, and any that other clients are told to trust."""
    context = ssl.create_default_context()
    for variable in BUNDLE_VARIABLES:
        if bundle := os.environ.get(variable):
            try:
                context.load_verify_locations(
                    *((None, bundle) if Path(bundle).is_dir() else (bundle, None))
                )
            except OSError as error:
                raise InputError(
                    f"{variable} names {bundle}, which cannot be read as certificates: "
                    f"{error.strerror}"
                ) from None
            break
    return context
