"""The routes of the odds page."""

from fastapi import APIRouter

router = APIRouter()
